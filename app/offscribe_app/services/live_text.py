"""Live text with a model from the host, for the window and the command line."""

from collections.abc import Iterator
from contextlib import contextmanager

from offscribe_app.services.model_host import ModelHost
from offscribe_recognizer.core.errors import DeviceError, ModelError
from offscribe_recognizer.core.options import Options, Setup
from offscribe_recognizer.core.progress import Event, Listener, Monitor, Progress, Stage
from offscribe_recognizer.pipeline.live.inbox import Inbox
from offscribe_recognizer.pipeline.live.model_choice import live_setup
from offscribe_recognizer.pipeline.live.session import Dictating, LiveSession
from offscribe_recognizer.pipeline.pipeline import Pipeline


@contextmanager
def open_live_session(
    host: ModelHost,
    setup: Setup,
    options: Options,
    inbox: Inbox,
    listener: Listener,
    *,
    keep: bool = False,
    dictating: Dictating | None = None,
) -> Iterator[LiveSession]:
    """Chooses the model and borrows it. Cancelling the inbox stops that too."""

    def listen(event: Event) -> None:
        if not (isinstance(event, Progress) and event.stage is Stage.READY):  # that model may only be timed
            listener(event)

    @contextmanager
    def borrow(setup: Setup) -> Iterator[Pipeline]:
        with host.borrow(setup, Monitor(listen, parent=inbox.monitor), live=True) as pipeline:
            try:
                yield pipeline
            except (DeviceError, ModelError):
                host.discard(pipeline)
                raise

    with host.live_work(), borrow(live_setup(setup, options, borrow)) as pipeline:
        yield LiveSession(pipeline, options, inbox, keep=keep, dictating=dictating)
