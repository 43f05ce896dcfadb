"""Any recording as 16 kHz mono blocks on the player's clock. numpy and the decoders load on first use."""

from typing import TYPE_CHECKING

from offscribe_recognizer.audio.reading.tracks import AudioTrack

__all__ = ["AudioTrack", "Recording", "list_tracks", "open_recording"]

if TYPE_CHECKING:
    from offscribe_recognizer.audio.reading.recording import Recording, list_tracks, open_recording
else:

    def __getattr__(name: str) -> object:
        """A folder scan needs only the suffixes, and the window must appear before numpy has loaded."""
        if name not in __all__:
            raise AttributeError(name)
        from offscribe_recognizer.audio.reading import recording

        return getattr(recording, name)
