"""The right of the window while a recording is chosen. `TranscriptLoader` fills it."""

import math
from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSplitter, QStackedWidget, QTabBar, QWidget

from offscribe_app.gui.background import Background
from offscribe_app.gui.choices import language_name, model_name
from offscribe_app.gui.commands import Commands
from offscribe_app.gui.dialogs.warnings import WarningsDialog
from offscribe_app.gui.editor.actions import EditActions
from offscribe_app.gui.editor.draft import Splice
from offscribe_app.gui.editor.find import FindBar
from offscribe_app.gui.editor.listening import ListeningAids
from offscribe_app.gui.editor.names import NameOffer
from offscribe_app.gui.editor.notes import NotesPanel
from offscribe_app.gui.editor.spelling import SpellCheck
from offscribe_app.gui.editor.view import TranscriptView
from offscribe_app.gui.job_list import problem_text, status_of
from offscribe_app.gui.playback.player import Player, PlayerBar
from offscribe_app.gui.playback.video import FullScreenVideo, VideoView
from offscribe_app.gui.preferences import Preferences
from offscribe_app.gui.problems import describe, describe_line
from offscribe_app.gui.subtitles.actions import CueActions
from offscribe_app.gui.subtitles.cue_list import Column
from offscribe_app.gui.subtitles.track import CueTrack
from offscribe_app.gui.subtitles.view import SubtitleView
from offscribe_app.gui.widgets import Banner, Button, ElidedLabel, Grow, IconButton, Placeholder, column, panel, row
from offscribe_app.gui.wording import day_text, dotted, length_text
from offscribe_app.services.jobs import ALIGN, Job, State
from offscribe_recognizer.core.clock import clock
from offscribe_recognizer.core.errors import Message
from offscribe_recognizer.core.options import MIXED
from offscribe_recognizer.transcript.parts import SPEECH_FAILED, TranscriptWarning
from offscribe_recognizer.transcript.transcript import Transcript

_WITHOUT_PICTURE = 64  # pixels of the picture's place that are enough to show the subtitles in
_MOST_RANGES = 6
_LONG_FAILURE = 160


class TranscriptPage(QWidget):
    def __init__(self, commands: Commands, preferences: Preferences, background: Background, notice: Banner) -> None:
        super().__init__()
        self._commands, self._preferences = commands, preferences
        self._explained: object = None  # what the banner `state` was last filled from
        self.explained_elsewhere: Message | None = None  # a failure that has a banner above the page
        self.queue_paused = False
        self.player = Player(self)
        self.title, self.facts = ElidedLabel(size=1.3, bold=True), ElidedLabel(tone="muted")
        self.facts.elision = Qt.TextElideMode.ElideRight
        self.state, self.sound = Banner(), Banner()  # problems with the job, and with playback
        self.view, self.placeholder, self.video = TranscriptView(), Placeholder(), VideoView()
        self.find_bar = FindBar(self.view, commands)
        self.bar = PlayerBar(self.player, commands, background)
        self.track = CueTrack(self.view, preferences, background)
        self.subtitles = SubtitleView(self.track, self.player, commands.subtitles, preferences)
        self.spelling = SpellCheck(self.view, commands, preferences, background, notice)
        self._text_actions = EditActions(self.view, self.player, self.spelling, commands, preferences, notice)
        self._aids = ListeningAids(self.view, self.player, commands, preferences)
        self.notes = NotesPanel(commands)
        self.offer = Banner()  # below the text, so that it does not push the line that is being typed
        self._names = NameOffer(self.view, self.offer, self.spelling, commands, background)
        self._cue_actions = CueActions(self.subtitles, self.player, commands.subtitles)
        playback = commands.play, commands.skip_back, commands.skip_forward, commands.slower, commands.faster
        self.full_screen = FullScreenVideo(self.video, [*playback, commands.subtitles.full_screen])
        header, body = self._make_header(), self._make_body()
        above = header, self.find_bar, self.state, self.sound
        self._below = column(spacing=0)
        self.add_below_text(self.offer)
        self.setLayout(column(*above, Grow(body), self._below, self.bar, spacing=0))
        self._connect_picture()
        self._connect()
        self.tabs.setCurrentIndex(int(preferences.recall("subtitle_view", False)))
        self._arrange()

    @property
    def subtitles_shown(self) -> bool:
        return self.tabs.currentIndex() == 1

    def show_subtitles(self, shown: bool = True) -> None:
        self.tabs.setCurrentIndex(int(shown))
        self._focus()

    def add_below_text(self, banner: Banner) -> None:
        banner.setContentsMargins(0, 0, 0, 8)
        self._below.addWidget(banner)
        self.view.escaped.connect(banner.dismiss)

    def _make_header(self) -> QWidget:
        commands = self._commands
        self.tabs = QTabBar(drawBase=False, expanding=False, usesScrollButtons=False)
        self.tabs.setAccessibleName(self.tr("View"))
        self.tabs.addTab(self.tr("Text"))
        self.tabs.addTab(self.tr("Subtitles"))
        export = Button(self.tr("Export…"), commands.export.trigger, "export")
        commands.export.enabledChanged.connect(export.setEnabled)
        speakers = IconButton(commands.label_speakers, "speakers")
        tools = IconButton(commands.find, "search"), IconButton(commands.segments, "segments")
        buttons = row(self.tabs, 10, speakers, *tools, IconButton(commands.copy_all, "copy"), 6, export, spacing=2)
        return panel("header", row(Grow(column(self.title, self.facts, spacing=1)), buttons, margins=(20, 10, 14, 10)))

    def _make_body(self) -> QWidget:
        self._texts = QStackedWidget()
        self._texts.setMinimumHeight(24)  # in a small window it gives way, and the controls above it do not
        for each in (self.placeholder, self.view, self.subtitles.list):
            self._texts.addWidget(each)
        middle = _stacked((self.video, 4000), (self._texts, 5000))
        upper = panel("upper", row(Grow(middle), self.notes, self.subtitles.panel, spacing=0))
        return _stacked((upper, 7300), (self.subtitles.bottom, 2700))

    def _connect_picture(self) -> None:
        for video in (self.video, self.full_screen):
            video.clicked.connect(self.player.toggle)
            self.player.picture.connect(video.show_frame)
        for changed in (self.player.moved, self.subtitles.picture_changed):
            changed.connect(self._show_cues)
        for asked in (self.video.double_clicked, self._commands.subtitles.full_screen.triggered):
            asked.connect(self.full_screen.toggle)

    def _connect(self) -> None:
        preferences, commands, timeline = self._preferences, self._commands, self.subtitles.timeline
        self.player.loaded.connect(self._on_loaded)
        self.player.failed.connect(lambda sentence: self.sound.say(sentence, tone="warning"))
        self.view.changed.connect(self._show_text)
        self.view.undone.connect(self._on_undone)
        self.tabs.currentChanged.connect(self._on_tab)
        self.tabs.tabBarClicked.connect(self.show_subtitles)
        commands.go_to_text.triggered.connect(lambda: self.show_subtitles(False))
        commands.go_to_subtitles.triggered.connect(lambda: self.show_subtitles())
        commands.times.triggered.connect(self._adjust_times)
        self.find_bar.found.connect(self._select_cue_at_cursor)
        self.find_bar.closed.connect(self._focus)
        self.bar.waveform.peaks_changed.connect(lambda: timeline.show_peaks(self.bar.waveform.peaks))
        self.bar.waveform.rangeChanged.connect(lambda _, milliseconds: timeline.set_duration(milliseconds / 1000))
        self.bar.volume.setValue(preferences.recall("volume", 100))
        self.bar.volume.valueChanged.connect(lambda percent: preferences.remember("volume", percent))
        self.bar.speed.choose(preferences.recall("speed", 1.0), otherwise=1.0)
        self.bar.speed.currentIndexChanged.connect(lambda: preferences.remember("speed", self.bar.speed.currentData()))

    def _focus(self) -> None:
        (self.subtitles.list if self.subtitles_shown else self.view).setFocus()

    def _on_tab(self) -> None:
        """Both views come to the front at the player's moment."""
        self.subtitles.editor.finish()
        self._preferences.remember("subtitle_view", self.subtitles_shown)
        self._arrange()
        if self.subtitles_shown:
            self.subtitles.go_to(self.player.position)
            self.subtitles.timeline.follow(self.player.position)
        else:
            self.view.follow(self.player.position, jumped=True)

    def _on_loaded(self) -> None:
        if not self.player.has_picture:
            self.video.clear()
        self._arrange()

    def _arrange(self) -> None:
        subtitles = self.subtitles_shown
        self._text_actions.set_in_front(not subtitles)
        self._aids.set_in_front(not subtitles)
        self.spelling.set_in_front(not subtitles)
        self.notes.set_in_front(not subtitles)
        self._cue_actions.set_in_front(subtitles)
        self.video.setVisible(subtitles or self.player.has_picture)
        self.video.setMaximumHeight(16_000 if self.player.has_picture else _WITHOUT_PICTURE)
        self.subtitles.bottom.setVisible(subtitles)
        if not subtitles:
            self.subtitles.panel.hide()
        self.track.set_wanted(subtitles or self.player.has_picture)
        self._show_text()
        self._show_cues()

    def _show_text(self) -> None:
        has_text = bool(self.view.draft.runs)
        if self.subtitles_shown and (has_text or self.view.editable):
            self._texts.setCurrentWidget(self.subtitles.list)
        else:
            self._texts.setCurrentWidget(self.view if has_text else self.placeholder)

    def _show_cues(self) -> None:
        cues = self.subtitles.on_picture()
        for video in (self.video, self.full_screen):
            video.show_cues(cues, self.track.style.max_line_width)

    def _select_cue_at_cursor(self) -> None:
        self.subtitles.go_to(self.view.draft.time_at(self.view.textCursor().selectionStart()))

    def _adjust_times(self) -> None:
        self.show_subtitles()
        self._select_cue_at_cursor()
        self.subtitles.edit(Column.START)

    def _on_undone(self, splice: Splice) -> None:
        if runs := splice.new or splice.old:
            self.subtitles.go_to(runs[0].base.start)

    def show_job(self, job: Job, transcript: Transcript | None) -> None:
        """The heading, the placeholder, and a banner if the text is not complete."""
        warnings = transcript.warnings if transcript else ()
        gaps = [(gap.start or 0.0, gap.end or 0.0) for gap in warnings if gap.code == SPEECH_FAILED]
        self.title.setText(job.name)
        self.spelling.set_language(_written_language(transcript))
        self.facts.setText(self._facts(job, transcript))
        self.bar.expect_duration(job.duration or 0.0)
        self.bar.waveform.mark_gaps(gaps)
        self.placeholder.say(*self._placeholder(job, transcript))
        about = (job.id, job.state, job.problem, job.exported, warnings, self._has_other_banner(job))
        if about != self._explained:  # otherwise a dismissed banner would come back
            self._explained = about
            self._list_warnings(())
            self._explain(job, gaps, warnings)

    def _has_other_banner(self, job: Job) -> bool:
        return job.state is State.FAILED and job.problem is not None and job.problem == self.explained_elsewhere

    def _facts(self, job: Job, transcript: Transcript | None) -> str:
        if job.state is not State.DONE or not job.entry:
            state = {State.FAILED: self.tr("Failed"), State.HELD: self.tr("Waiting")}.get(job.state)
            return dotted(length_text(job.duration) if job.duration else "", state or status_of(job).text)
        made = day_text(job.entry.created)
        devices = [
            self.tr("Processor") if device == "cpu" else device.partition("(")[2].rpartition(",")[0] or device
            for device in (transcript.devices if transcript else ())
        ]
        language = language_name(job.entry.language)
        if language and job.entry.task == "translate":
            language = self.tr("{0}, translated into English").format(language)
        file = job.path.name if job.entry.title else ""
        return dotted(job.entry.project, made, language, model_name(job.entry.model), *dict.fromkeys(devices), file)

    def _placeholder(self, job: Job, transcript: Transcript | None) -> tuple[str, str]:
        if job.entry:
            empty = self.tr("This transcript is empty.") if job.entry.edited or not job.entry.complete else ""
            return "working", (empty or self.tr("No speech was found in this recording.")) if transcript else ""
        if job.state is State.RUNNING and job.kind == ALIGN:
            return "working", self.tr("Your text appears here once the whole recording has been heard.")
        if job.state is State.RUNNING:
            return "working", self.tr("The text appears here as it is recognised.")
        if job.state.pending and self.queue_paused:
            return "paused", self.tr("The queue is paused. Resume it with the button under the list.")
        if job.state.pending:
            return "waiting", self.tr("This recording is waiting for its turn.")
        if job.state is State.FAILED and (more := _split_failure(job)[1]):
            return "", problem_text(job) if self._has_other_banner(job) else more
        return status_of(job).glyph, self.tr("There is no transcript yet.")

    def _explain(self, job: Job, gaps: list[tuple[float, float]], warnings: Sequence[TranscriptWarning]) -> None:
        banner, commands = self.state, self._commands
        retry, resume = (self.tr("Retry"), commands.retry.trigger), (self.tr("Resume"), commands.resume.trigger)
        if self._has_other_banner(job):
            banner.hide()
        elif job.state is State.FAILED:
            banner.say(_split_failure(job)[0], retry, tone="error", dismissable=False)
        elif job.state is State.HELD:
            banner.say(problem_text(job), tone="warning", dismissable=False)
        elif job.state in (State.PAUSED, State.CANCELLED):
            sentence = self.tr("Stopped before the end. It can carry on from where it was.")
            banner.say(sentence, resume if job.state is State.PAUSED else retry, tone="neutral", dismissable=False)
        elif job.state.pending and job.entry:
            sentence = self.tr("Being transcribed again. This text stays until the new one is complete.")
            banner.say(sentence, (self.tr("Cancel"), commands.cancel.trigger), tone="neutral", dismissable=False)
        elif gaps:
            sentence = self.tr("Some speech could not be transcribed: {0}").format(_ranges(gaps))
            banner.say(sentence, retry, tone="warning", dismissable=False)
        elif job.exported.problems:
            export = (self.tr("Export…"), commands.export.trigger)
            banner.say(describe(job.exported.problems[0]), export, tone="warning")
        elif warnings:
            listed = (self.tr("Show all"), lambda: self._list_warnings(warnings))
            banner.say(_warning_lines(warnings), *[listed] * (len(warnings) > 1), tone="warning")
        else:
            banner.hide()

    def _list_warnings(self, warnings: Sequence[TranscriptWarning]) -> None:
        for earlier in self.findChildren(WarningsDialog):
            earlier.close()
        if warnings:
            WarningsDialog(self, warnings, self.player.seek).show()


def _stacked(*parts: tuple[QWidget, int]) -> QSplitter:
    """One above the other, each with its share of the height."""
    splitter = QSplitter(Qt.Orientation.Vertical, handleWidth=1, childrenCollapsible=False)
    for part, _ in parts:
        splitter.addWidget(part)
    splitter.setSizes([share for _, share in parts])
    return splitter


def _written_language(transcript: Transcript | None) -> str | None:
    if transcript is None:
        return None
    if transcript.options.task == "translate":
        return "en"
    return None if transcript.options.language == MIXED else transcript.language


def _split_failure(job: Job) -> tuple[str, str]:
    """A long failure's first sentence, for the banner, and the rest, for where there is no text."""
    whole = problem_text(job)
    first, stop, rest = whole.partition(". ")
    return (whole, "") if job.entry or job.position or len(whole) < _LONG_FAILURE else (first + stop.strip(), rest)


def _ranges(ranges: Sequence[tuple[float, float]]) -> str:
    shown = [f"{clock(start)}–{clock(math.ceil(end))}" for start, end in ranges[:_MOST_RANGES]]
    return ", ".join(shown + ["…"] * (len(ranges) > _MOST_RANGES))


def _warning_lines(warnings: Sequence[TranscriptWarning]) -> str:
    """One line for each of the first few messages, with where it applies."""
    places: dict[str, list[tuple[float, float]]] = {}
    for warning in warnings:
        ranges = places.setdefault(describe_line(warning.message), [])
        if warning.start is not None and warning.end is not None:
            ranges.append((warning.start, warning.end))
    lines = [f"{_ranges(ranges)}: {message}" if ranges else message for message, ranges in places.items()]
    return "\n".join(lines[:3] + ["…"] * (len(lines) > 3))
