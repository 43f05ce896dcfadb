"""Live text in a terminal, from a device or from standard input."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import closing, contextmanager
from functools import partial
from typing import TYPE_CHECKING

import numpy as np

from offscribe_app.cli.captions import CaptionPrinter
from offscribe_app.cli.preparation import PreparationDisplay
from offscribe_app.cli.verbs import DONE, FAILED, INTERRUPTED
from offscribe_recognizer.core.errors import AudioError, Cancelled, UsageError
from offscribe_recognizer.core.options import Options, Setup
from offscribe_recognizer.core.progress import Event
from offscribe_recognizer.pipeline.live.inbox import Inbox

if TYPE_CHECKING:
    from offscribe_recognizer.pipeline.live.chunks import Chunk

_FILE_MARKS = (b"RIFF", b"OggS", b"fLaC", b"ID3\x03", b"ID3\x04")
_WAV_HEADER = 44


def list_inputs() -> None:
    from offscribe_app.cli.terminal import plain
    from offscribe_app.platform.audio_sources import COMPUTER, can_hear_computer, microphones, start_without_display

    start_without_display()
    for found in microphones():
        print(plain(found.name) + (" (default)" if found.default else ""))
    if can_hear_computer():
        print(COMPUTER)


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
    from offscribe_recognizer.pipeline.live.choosing import open_live_pipeline
    from offscribe_recognizer.pipeline.live.session import LiveSession

    with PreparationDisplay() as display:

        def listener(event: Event) -> None:
            if stop.is_set():
                raise Cancelled
            display(event)

        pipeline = open_live_pipeline(setup, options, listener)
    with pipeline, closing(LiveSession(pipeline, options, inbox).run()) as reports:
        printer.say(f"Writing with the model {pipeline.model.name}, on {pipeline.device}.")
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
    capture = Capture(source_named(names), inbox.rate)
    capture.heard.connect(lambda samples: inbox.put(samples.sum(axis=1)))
    capture.trouble_changed.connect(lambda trouble: printer.say(trouble) if trouble else None)
    capture.gap_ended.connect(lambda gap: printer.say(gap.message))
    printer.say(f"Listening to {capture.description}. Ctrl+C stops.")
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
            while worker.is_alive():
                worker.join(0.1)
    finally:
        inbox.abandon()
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


def _standard_input() -> Iterator["Chunk"]:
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
