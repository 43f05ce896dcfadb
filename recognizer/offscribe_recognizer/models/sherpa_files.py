from offscribe_recognizer.models.files import SherpaFiles, read_metadata

__all__ = ["SherpaFiles", "read_metadata"]
