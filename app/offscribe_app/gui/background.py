"""Work on other threads, and calls back to the GUI thread.

When two threads import at once, Python can hand one of them a half-made package, and NumPy then stays broken until the
program ends. So one thread imports the heavy packages at the start, and work that needs them waits until it is done.
"""

import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from offscribe_recognizer.core.errors import OffscribeError
from offscribe_recognizer.core.progress import Listener, Monitor, ignore

Result = TypeVar("Result")
_CLOSING_WAIT = 3.0


def import_heavy_modules() -> None:
    """All that the window's other threads need in everyday use, and would otherwise import side by side."""
    import av.subtitles.stream  # noqa: F401 - PyAV imports it when it opens its first file
    import psutil  # noqa: F401

    import offscribe_app.platform.pdf
    import offscribe_app.services.clips
    import offscribe_app.services.dictation.recognition
    import offscribe_app.services.opening
    import offscribe_app.services.video.saving  # noqa: F401
    import offscribe_recognizer.audio.conversion
    import offscribe_recognizer.audio.ffmpeg
    import offscribe_recognizer.diagnostics.doctor
    import offscribe_recognizer.engine.listing
    import offscribe_recognizer.pipeline.alignment.aligner
    import offscribe_recognizer.pipeline.labelling
    import offscribe_recognizer.pipeline.pipeline
    import offscribe_recognizer.transcript.comparing
    import offscribe_recognizer.transcript.passages
    import offscribe_recognizer.transcript.vocabulary
    import offscribe_recognizer.transcript.writers  # noqa: F401
    from offscribe_recognizer.families import import_families

    import_families()
    with suppress(ImportError):
        import hunspell  # noqa: F401
    with suppress(ImportError):
        import onnxruntime_ep_webgpu  # noqa: F401


class Background(QObject):
    _posted = Signal(object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.closing = threading.Event()
        self._threads: list[threading.Thread] = []
        self._held: list[Callable[[], object]] | None = []  # None once the imports are done
        self._posted.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def post(self, call: Callable[[], object]) -> None:
        """From any thread: calls `call` on the GUI thread, unless the window has closed by then."""
        if not self.closing.is_set():
            self._posted.emit(call)

    def monitor(self, listener: Listener = ignore) -> Monitor:
        """For work on another thread. `listener` is called on the GUI thread, and closing the window cancels it."""
        return Monitor(lambda event: self.post(partial(listener, event)), parent=Monitor(cancel=self.closing))

    def finish_imports(self) -> None:
        """On the start-up thread. A failure is raised, and the held work still starts, to report its own."""
        try:
            import_heavy_modules()
        finally:
            self.post(self._release)

    def when_ready(self, call: Callable[[], object]) -> None:
        """Calls `call` now, or once the start-up imports are done. For GUI-thread code that imports something."""
        if self._held is None:
            call()
        else:
            self._held.append(call)

    def run(
        self,
        work: Callable[[], Result],
        done: Callable[[Result], object] | None = None,
        failed: Callable[[Exception], object] | None = None,
        *,
        imports: bool = True,
    ) -> None:
        """`failed` gets the errors that users can meet. Any other is a fault, and is raised on the GUI thread.

        The work waits for the start-up imports, unless `imports` is False because it imports nothing itself.
        """

        def attempt() -> None:
            try:
                result = work()
            except Exception as error:
                expected = isinstance(error, OffscribeError | OSError)
                self.post(partial(failed if failed and expected else raise_error, error))
            else:
                if done:
                    self.post(partial(done, result))

        def start() -> None:
            thread = threading.Thread(target=attempt, daemon=True)
            self._threads = [*filter(threading.Thread.is_alive, self._threads), thread]
            thread.start()

        self.when_ready(start) if imports else start()

    def close(self) -> None:
        self.closing.set()
        for thread in self._threads:
            thread.join(_CLOSING_WAIT)

    def _release(self) -> None:
        held, self._held = self._held or [], None
        for call in held:
            self.post(call)

    def _deliver(self, call: Callable[[], object]) -> None:
        if not self.closing.is_set():
            call()


def raise_error(error: Exception) -> None:
    raise error
