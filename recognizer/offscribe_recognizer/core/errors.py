"""The errors that users can meet. Each message is one line: the cause, then the remedy."""

from offscribe_recognizer.core.messages import CoreCode, Message


class OffscribeError(Exception):
    """Base of every error that Offscribe raises on purpose. `message` has the facts, and `str` their English line."""

    def __init__(self, message: Message | str = "", *details: object) -> None:
        super().__init__(str(message), *details)
        self.message = message if isinstance(message, Message) else CoreCode.VERBATIM(text=message)


class UsageError(OffscribeError, ValueError):
    """An option, or a combination of options, that cannot work."""


class AudioError(OffscribeError):
    """A recording that cannot be read. The message starts with the file's name."""


class ModelError(OffscribeError):
    """A model that cannot be found, read or prepared."""


class DownloadError(ModelError):
    """A model that cannot be fetched."""


class DeviceError(OffscribeError):
    """A device that is not there or cannot run the model."""


class OutputError(OffscribeError):
    """A transcript that cannot be written."""


class Cancelled(OffscribeError):
    """The caller asked to stop."""

    def __init__(self, message: Message | str | None = None) -> None:
        super().__init__(message or CoreCode.CANCELLED())
