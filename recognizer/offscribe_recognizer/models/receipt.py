from offscribe_recognizer.models.disk import Receipt

__all__ = ["Receipt"]
