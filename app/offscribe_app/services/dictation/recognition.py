"""A dictation's sound to its text, with a model from the host."""

import threading
from collections.abc import Callable
from dataclasses import replace

from offscribe_app.services.live_text import open_live_session
from offscribe_app.services.model_host import ModelHost
from offscribe_recognizer.core.options import Options, Setup
from offscribe_recognizer.core.progress import Listener, Progress, Stage
from offscribe_recognizer.models.store import installed_models, is_automatic
from offscribe_recognizer.pipeline.live import Caption
from offscribe_recognizer.pipeline.live.inbox import Inbox
from offscribe_recognizer.pipeline.live.session import Dictating
from offscribe_recognizer.transcript.text import space_between


class Recognition:
    """Dictations take their turns, and each expects the language of the last."""

    def __init__(self, host: ModelHost, listener: Listener) -> None:
        self._host, self._listener = host, listener
        self._turn = threading.Lock()
        self._chosen: dict[tuple[object, ...], str] = {}  # choosing a model times it, so that is done once
        self._language: str | None = None

    def run(self, setup: Setup, options: Options, inbox: Inbox, on_text: Callable[[Caption], object]) -> Caption:
        """Until the inbox has ended. Each caption has the whole text so far."""
        asked = setup, options.language, *installed_models(setup.model_dir)
        whole = Caption(text="", start=0, end=0, final=False)
        # One worker with every core, because the user waits for one phrase.
        setup = replace(setup, model=self._chosen.get(asked, setup.model), workers=1)
        with self._turn:
            dictating = Dictating(self._language)
            with open_live_session(self._host, setup, options, inbox, self._listener, dictating=dictating) as session:
                if not setup.model or is_automatic(setup.model):
                    self._chosen[asked] = session.pipeline.model.name
                self._listener(Progress(Stage.READY, session.pipeline.model.name))
                for report in session.run():
                    if isinstance(report, Caption) and report.final:
                        on_text(whole := session.whole_caption())
                    elif isinstance(report, Caption):
                        text = whole.text + space_between(whole.text, report.text) + report.text
                        on_text(replace(report, text=text, start=whole.start if whole.text else report.start))
                whole = session.whole_caption()
            self._language = whole.language or self._language
        return replace(whole, final=True)
