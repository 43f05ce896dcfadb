"""Progress for the verbs that diagnose."""

from collections.abc import Iterator
from contextlib import contextmanager

from offscribe_app.cli.meter import Bar, Meter
from offscribe_app.cli.preparation import Preparation
from offscribe_recognizer.core.progress import Event
from offscribe_recognizer.diagnostics.watcher import Watcher


@contextmanager
def following() -> Iterator[Watcher]:
    meter = Meter()
    preparation, said = Preparation(meter), set[Event]()

    def listen(event: Event) -> None:
        if event not in said:  # each child repeats the model's notices
            said.add(event)
            preparation.note(event)
        if meter.due and preparation.bar:
            meter.show([preparation.bar])

    def step(what: str, fraction: float | None) -> None:
        if meter.due:
            meter.show([Bar(what, fraction)])

    try:
        yield Watcher(listen, step)
    finally:
        meter.clear()
