"""What to export and where to. The export dialog and the settings share these fields."""

from pathlib import Path, PurePath
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QLineEdit, QSpinBox, QWidget

from offscribe_app.gui.dialogs.base import Dialog, add_rows, form, heading, pick_folder, translate
from offscribe_app.gui.preferences import Preferences
from offscribe_app.gui.widgets import STRETCH, Choice, Label, Switch, column, row
from offscribe_app.gui.wording import describe
from offscribe_app.services.jobs import Export
from offscribe_app.services.video import VideoKind
from offscribe_recognizer.core.errors import UsageError
from offscribe_recognizer.transcript.formats import FORMATS, format_of
from offscribe_recognizer.transcript.subtitle_style import DEFAULT_STYLE, MAX_LINE_COUNT, MAX_LINE_WIDTH

_OTHER = "other"


class ExportFields(QWidget):
    changed = Signal()

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        settings, style = preferences.settings, preferences.settings.subtitle_style()
        self.folder = settings.export_folder
        self.for_video = False  # then the subtitles' fields count whatever the formats are
        grid = QGridLayout()
        grid.setContentsMargins(0, 4, 0, 0)
        self.formats: dict[str, Switch] = {}
        for place, (name, caption) in enumerate(self._captions().items()):
            self.formats[name] = box = self._switch(caption, name in settings.export_formats)
            grid.addWidget(box, place // 2, place % 2)
        self.line_width = self._spin(self.tr("Characters in a subtitle line"), MAX_LINE_WIDTH, style.max_line_width)
        self.line_count = self._spin(self.tr("Lines in a subtitle"), MAX_LINE_COUNT, style.max_line_count)
        self.place = Choice(self.tr("Save in"))
        self.place.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.place.activated.connect(self._on_place)
        self._offer_places()
        lines_of, characters = Label(self.tr("lines of")), Label(self.tr("characters"))
        self.speaker_names = self._switch(self.tr("With the speakers' names"), style.speaker_names)
        self.highlight_words = self._switch(self.tr("Highlight each word as it is said"), style.highlight_words)
        size = row(self.line_count, lines_of, self.line_width, characters, STRETCH)
        subtitles = column(size, self.speaker_names, self.highlight_words, spacing=4)
        wordings = [(False, self.tr("Verbatim")), (True, self.tr("Clean: without “uh” and “um”, except in subtitles"))]
        self.wording = Choice(self.tr("Text"), wordings, settings.clean_text)
        self.wording.currentIndexChanged.connect(self._on_changed)
        self.rows = layout = form(
            (self.tr("Formats"), grid),
            (self.tr("Text"), self.wording),
            (self.tr("Subtitles"), subtitles),
            (self.tr("Save in"), self.place),
        )
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)
        self._on_changed()

    def values(self) -> dict[str, Any]:
        """As changes to the settings."""
        width, count = self.line_width.value(), self.line_count.value()
        return {
            "export_formats": tuple(name for name in FORMATS if self.formats[name].isChecked()),
            "export_folder": self.folder,
            "clean_text": self.wording.currentData(),
            "max_line_width": None if width == DEFAULT_STYLE.max_line_width else width,
            "max_line_count": None if count == DEFAULT_STYLE.max_line_count else count,
            "speaker_names": self.speaker_names.isChecked(),
            "highlight_words": self.highlight_words.isChecked(),
        }

    def set_for_video(self, for_video: bool) -> None:
        self.for_video = for_video
        self._on_changed()

    def set_folder(self, folder: Path | None) -> None:
        self.folder = folder
        self._offer_places()
        self._on_changed()

    def _captions(self) -> dict[str, str]:
        """Every format: the usual ones first, in the window's order and language, then any other by its title."""
        usual = {
            "txt": self.tr("Plain text"),
            "docx": self.tr("Word"),
            "srt": self.tr("Subtitles"),
            "vtt": self.tr("Web subtitles"),
            "ass": self.tr("Styled subtitles"),
            "md": self.tr("Markdown"),
            "csv": self.tr("Spreadsheet"),
            "tsv": self.tr("Table"),
            "json": self.tr("Word times"),
        }
        return {name: f"{usual.get(name, FORMATS[name].title)} ({FORMATS[name].suffix})" for name in usual | FORMATS}

    def _switch(self, caption: str, on: bool) -> Switch:
        switch = Switch(caption, on)
        switch.toggled.connect(self._on_changed)
        return switch

    def _spin(self, name: str, highest: int, value: int) -> QSpinBox:
        spin = QSpinBox(minimum=1, maximum=highest, value=value)
        spin.setKeyboardTracking(False)
        spin.setAccessibleName(name)
        spin.valueChanged.connect(self._on_changed)
        return spin

    def _offer_places(self) -> None:
        own = [(str(self.folder), str(self.folder))] if self.folder else []
        places = [(None, self.tr("The recording's folder")), *own, (_OTHER, self.tr("Another folder…"))]
        self.place.offer(places, self.folder and str(self.folder))

    def _on_place(self) -> None:
        if self.place.currentData() == _OTHER:
            self._offer_places()
            pick_folder(self, self.tr("Save in"), self.set_folder, self.folder)
        elif self.place.currentData() is None:
            self.set_folder(None)

    def _on_changed(self) -> None:
        subtitles = any(box.isChecked() and FORMATS[name].is_subtitles for name, box in self.formats.items())
        for field in (self.line_width, self.line_count, self.speaker_names, self.highlight_words):
            field.setEnabled(subtitles or self.for_video)
        self.changed.emit()


class ExportDialog(Dialog):
    """With `one`, a single transcript is exported, whose files can be named."""

    def __init__(self, parent: QWidget, preferences: Preferences, subject: str, *, one: bool, has_video: bool) -> None:
        super().__init__(parent, translate("Dialog", "Export"))
        self.fields = ExportFields(preferences)
        self.name = QLineEdit()
        copies = (
            (None, self.tr("No copy")),
            (VideoKind.TRACK, self.tr("A copy with a subtitle track: quick, and no loss")),
            (VideoKind.BURN, self.tr("A copy with the subtitles burned in: slow")),
        )
        self.video = Choice(self.tr("Video"), copies)
        if one:
            add_rows(self.fields.rows, (self.tr("File name"), self.name))
        if has_video:
            add_rows(self.fields.rows, (self.tr("Video"), self.video))
        self.build(heading(subject), self.fields, action=self.tr("Export"), width=520)
        self.video.currentIndexChanged.connect(lambda: self.fields.set_for_video(self.video_kind is not None))
        for changed in (self.fields.changed, self.name.textChanged):
            changed.connect(self._check)
        self._check()
        self.confirm.setFocus()

    @property
    def video_kind(self) -> VideoKind | None:
        return VideoKind(kind) if (kind := self.video.currentData()) else None

    @property
    def typed_name(self) -> str:
        """Without a suffix that was typed too. Empty leaves the name to the exporter."""
        name = self.name.text().strip()
        format = format_of(PurePath(name))
        return name[: -len(FORMATS[format].suffix)] if format else name

    def _check(self) -> None:
        try:
            Export(name=self.typed_name)
            self.show_problem("")
        except UsageError as error:
            self.show_problem(describe(error))
        wanted = bool(self.fields.values()["export_formats"] or self.video_kind)
        self.confirm.setEnabled(wanted and not self.problem.text())
