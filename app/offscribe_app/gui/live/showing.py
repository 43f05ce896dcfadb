"""Puts what a recording reports on the page and the caption strip."""

from collections import deque
from collections.abc import Callable

from PySide6.QtCore import QObject

from offscribe_app.gui.choices import language_name, model_name
from offscribe_app.gui.live.page import LivePage
from offscribe_app.gui.live.strip import CaptionStrip
from offscribe_app.gui.look.banner import Remedy
from offscribe_app.gui.look.wording import dotted, download_text
from offscribe_app.gui.shared import Shared
from offscribe_recognizer.core.messages import Message
from offscribe_recognizer.core.progress import Progress, Stage
from offscribe_recognizer.pipeline.live.caption import Behind, Caption
from offscribe_recognizer.transcript.parts import SPEECH_FAILED, TranscriptWarning


class Showing(QObject):
    def __init__(self, shared: Shared, page: LivePage) -> None:
        super().__init__(page)
        self._shared, self._page = shared, page
        self.strip = CaptionStrip(shared)
        self.destroyed.connect(self.strip.deleteLater)
        self._running = self._saving = False
        self._model = self._language = ""
        self._gaps: deque[TranscriptWarning] = deque()  # waiting for the text before them
        self._way_out: Remedy | None = None
        shared.commands.captions.setChecked(shared.preferences.recall("captions", False))
        shared.commands.captions.toggled.connect(self._on_strip_wanted)

    def begin(self, *, saving: bool) -> None:
        self._running, self._saving, self._way_out = True, saving, None
        self._model = self._language = ""
        self._gaps.clear()
        self._page.begin(min(max(self._shared.preferences.recall("text_size", 1.25), 0.8), 3))
        self.strip.clear()
        self.trouble("")
        self._show_facts()
        self._show_strip()

    def finishing(self, caption: str, way_out: Callable[[], object]) -> None:
        """From now on, whatever delays the text offers not to wait for it."""
        self._way_out = (caption, way_out)
        if self._page.progress.isVisible():
            self._page.progress.progress(self._page.progress.label.text(), None, self._way_out)

    def end(self) -> None:
        self._running = False
        self._page.text.drop_partial()
        self._page.progress.hide()
        self._show_strip()

    def model_ready(self, model: str) -> None:
        self._model = model_name(model)
        self._page.progress.hide()
        self._show_facts()
        self._shared.inventory.refresh_models()

    def trouble(self, sentence: str) -> None:
        self.strip.say(sentence or self.tr("Listening…"))
        if sentence:
            self._page.trouble.say(sentence, tone="warning", dismissable=False)
        else:
            self._page.trouble.hide()

    def text_failed(self, sentence: str) -> None:
        self._page.text.drop_partial()
        self._page.progress.say(sentence, tone="error", dismissable=False)
        self._page.placeholder.say("failed", self.tr("There is no live text."))
        self.strip.say(sentence)

    def gap(self, gap: TranscriptWarning) -> None:
        self._gaps.append(gap)

    def report(self, report: object) -> None:
        banner, remedies = self._page.progress, [self._way_out] if self._way_out else []
        match report:
            case Caption():
                self._caption(report)
            case Behind(seconds=0):
                banner.hide()
            case Behind(seconds=seconds):
                sentence = self.tr("The text is {0} s behind. Nothing is lost. A faster live quality would keep up.")
                banner.say(sentence.format(round(seconds)), *remedies, tone="neutral", dismissable=False)
            case Progress(Stage.DOWNLOADING):
                banner.progress(*download_text(report), *remedies)
            case Progress(Stage.PREPARING, model, fraction):
                sentence = self.tr("Preparing the model {0} for this computer. What you say meanwhile is not lost.")
                banner.progress(sentence.format(model), fraction, *remedies)
            case Message():
                self._shared.notice.say(str(report), tone="warning")

    def _caption(self, caption: Caption) -> None:
        while self._gaps and (self._gaps[0].start or 0) <= caption.start:
            self._page.mark(self._gaps.popleft().message)
        self._page.show_caption(caption)
        self.strip.show_caption(caption)
        if any(warning.code == SPEECH_FAILED for warning in caption.warnings):
            self._page.mark(self.tr("Some speech could not be transcribed."))
        if caption.final and caption.language:
            self._language = language_name(caption.language)
            self._show_facts()

    def _show_facts(self) -> None:
        kept = self.tr("The sound is saved as you speak") if self._saving else self.tr("Nothing is saved")
        self._page.facts.setText(dotted(kept, self._language, self._model or self.tr("Loading the model…")))

    def _on_strip_wanted(self, wanted: bool) -> None:
        self._shared.preferences.remember("captions", wanted)
        self._show_strip()

    def _show_strip(self) -> None:
        if self.strip.isVisible():
            self.strip.remember_place()
        self.strip.setVisible(self._running and self._shared.commands.captions.isChecked())
