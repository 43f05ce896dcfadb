"""Live text in a terminal: sound from a device or standard input, and captions as plain lines or JSON."""

import os
import shutil
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import closing, contextmanager
from functools import partial

import numpy as np

from offscribe_app.cli.terminal import ProgressDisplay, can_redraw, plain, print_json, say
from offscribe_app.cli.verbs import DONE, FAILED, INTERRUPTED
from offscribe_app.services.model_host import ModelHost
from offscribe_recognizer.core.clock import clock
from offscribe_recognizer.core.errors import AudioError, UsageError
from offscribe_recognizer.core.options import Options, Setup
from offscribe_recognizer.core.progress import Monitor, Progress
from offscribe_recognizer.pipeline.live import Caption
from offscribe_recognizer.pipeline.live.inbox import Chunk, Inbox
from offscribe_recognizer.transcript.parts import SPEECH_FAILED
from offscribe_recognizer.transcript.text import width

_LAG_EVERY = 10.0  # seconds between lines about it
_FILE_MARKS = (b"RIFF", b"OggS", b"fLaC", b"ID3\x03", b"ID3\x04")
_WAV_HEADER = 44


class CaptionPrinter:
    """Standard output gets only final text unless it is JSON, so that it can go to a file."""

    def __init__(self, *, as_json: bool) -> None:
        self.lost_speech = False
        self._as_json = as_json
        self._draws = not as_json and can_redraw()
        self._drawn = 0
        self._partial = False
        self._lag_reported: float | None = None
        self._lock = threading.RLock()

    def show(self, report: Caption | Progress) -> None:
        with self._lock:
            if isinstance(report, Progress):
                self._report_lag(report.total)
                return
            self._print(report)
            self._partial = not report.final
            for warning in report.warnings:
                self.lost_speech |= warning.code == SPEECH_FAILED
                self.say(f"{clock(warning.start or 0)}: {warning.message}")

    def say(self, message: str) -> None:
        with self._lock:
            self._draw("")
            say(message)

    def close(self) -> None:
        self._draw("")

    def _print(self, caption: Caption) -> None:
        if not self._as_json:
            self._draw("" if caption.final else plain(caption.text))
            if caption.final and caption.text:
                print(plain(caption.text))
        elif caption.text or self._partial:  # partial text that was no speech is taken back by an empty one
            kind = "final" if caption.final and caption.text else "partial"
            print_json({"type": kind, "text": caption.text, "start": caption.start, "end": caption.end})
        sys.stdout.flush()

    def _draw(self, text: str) -> None:
        """The end of the text, on one line. Spaces erase it, since not every Windows console knows escape codes."""
        if not self._draws or not (text or self._drawn):
            return
        columns = max(2, shutil.get_terminal_size().columns - 1)
        while width(text) > columns:
            text = "…" + text[2:]
        print(f"\r{' ' * self._drawn}\r{text}", end="", file=sys.stderr, flush=True)
        self._drawn = width(text)

    def _report_lag(self, seconds: float | None) -> None:
        if not seconds:
            self._lag_reported = None
            self.say("The text has caught up.")
        elif self._lag_reported is None or time.monotonic() - self._lag_reported >= _LAG_EVERY:
            self._lag_reported = time.monotonic()
            self.say(f"The text is {seconds:.0f} s behind. Nothing is lost; if this grows, use a smaller --model.")


def list_inputs() -> None:
    from offscribe_app.platform.audio_sources import COMPUTER, has_loopback, microphones, outputs, start_without_display

    start_without_display()
    for found in microphones():
        print(plain(found.name) + (" (default)" if found.default else ""))
    if has_loopback():
        print(COMPUTER, *(f"{COMPUTER}:{plain(found.name)}" for found in outputs()), sep="\n")


def listen(inputs: list[str], setup: Setup, options: Options, *, as_json: bool) -> int:
    inbox, printer, interrupted = Inbox(), CaptionPrinter(as_json=as_json), threading.Event()
    transcribe = partial(_transcribe, inbox, setup, options, printer, interrupted)
    with closing(printer):
        if inputs == ["-"]:
            if sys.stdin is None or sys.stdin.isatty():
                raise UsageError("--input - reads sound from a pipe or a file: 16 kHz mono s16le.")
            inbox.fill_from(_standard_input())
            with _on_interrupt(interrupted, inbox.end):
                transcribe()
        else:
            _from_devices(inputs, inbox, printer, interrupted, transcribe)
    return INTERRUPTED if interrupted.is_set() else FAILED if printer.lost_speech else DONE


def _transcribe(inbox: Inbox, setup: Setup, options: Options, printer: CaptionPrinter, stop: threading.Event) -> None:
    # Imported only now, so that the sound is already being kept during the second that this takes.
    # No other thread imports anything meanwhile.
    from offscribe_app.services.live_text import open_live_session

    with (
        ModelHost() as host,
        ProgressDisplay() as display,
        # After Ctrl+C a download or a preparation stops at its next report. A plain load goes on, for the last words.
        open_live_session(host, setup, options, inbox, Monitor(display, stop)) as session,
        closing(session.run()) as reports,
    ):
        display.clear()
        printer.say(f"Writing with the model {session.pipeline.model.name}, on {session.pipeline.device}.")
        for report in reports:
            printer.show(report)


def _from_devices(
    names: list[str],
    inbox: Inbox,
    printer: CaptionPrinter,
    interrupted: threading.Event,
    transcribe: Callable[[], None],
) -> None:
    """Qt's devices need the main thread, so the text is made on another."""
    from offscribe_app.platform.audio_sources import source_named, start_without_display
    from offscribe_app.platform.capture import Capture

    start_without_display()
    capture = Capture(
        source_named(names),
        inbox.rate,
        on_sound=lambda samples: inbox.put(samples.sum(axis=1)),
        on_trouble=lambda trouble: printer.say(str(trouble)) if trouble else None,
        on_gap=lambda gap: printer.say(gap.message),
    )
    devices = [capture.microphone_name, "what the computer is playing" if capture.source.computer else None]
    printer.say(f"Listening to {' and '.join(filter(None, devices))}. Ctrl+C stops.")
    outcome: Future[None] = Future()

    def work() -> None:
        try:
            transcribe()
        except BaseException as error:
            outcome.set_exception(error)
        else:
            outcome.set_result(None)

    worker = threading.Thread(target=work, name="live text", daemon=True)
    worker.start()
    try:
        with _on_interrupt(interrupted, lambda: None):
            capture.run_until(lambda: interrupted.is_set() or outcome.done())
            inbox.end()
            Monitor().wait(outcome)
    finally:
        inbox.cancel()
        worker.join(2)
    outcome.result()


@contextmanager
def _on_interrupt(interrupted: threading.Event, finish: Callable[[], None]) -> Iterator[None]:
    """The first Ctrl+C lets the last words come through. The second stops at once."""

    def handle(*_: object) -> None:
        if interrupted.is_set():
            raise KeyboardInterrupt
        interrupted.set()
        threading.Thread(target=finish).start()  # the interrupted code may hold a lock that this needs

    before = {number: signal.signal(number, handle) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def _standard_input() -> Iterator[Chunk]:
    """Unbuffered: Python cannot exit while a thread waits inside `sys.stdin`."""
    rest, first = b"", True
    while data := os.read(sys.stdin.fileno(), 1 << 16):
        rest += data
        if first and len(rest) >= _WAV_HEADER:
            rest, first = _without_header(rest), False
        if not first:
            whole = len(rest) // 2 * 2
            yield np.frombuffer(rest[:whole], "<i2")
            rest = rest[whole:]


def _without_header(head: bytes) -> bytes:
    """Recorders such as arecord write a WAV header unless told not to. One that describes the right sound is fine."""
    if not head.startswith(_FILE_MARKS):
        return head
    pcm_mono_16khz = b"\x01\x00\x01\x00\x80\x3e\x00\x00\x00\x7d\x00\x00\x02\x00\x10\x00"
    if head[20:36] != pcm_mono_16khz:
        raise AudioError("Standard input is not 16 kHz mono s16le: convert it, or use 'offscribe transcribe FILE'.")
    return head[max(head.find(b"data", 36, 512), 36) + 8 :]
