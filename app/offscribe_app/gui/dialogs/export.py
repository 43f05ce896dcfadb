"""What to export and where to. The export dialog and the settings share these fields."""

from dataclasses import asdict, replace
from pathlib import Path, PurePath
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QLineEdit, QPlainTextEdit, QSpinBox, QWidget

from offscribe_app.gui.dialogs.base import Dialog, add_rows, form, heading, pick_folder, translate
from offscribe_app.gui.document_style_form import DocumentStyleForm
from offscribe_app.gui.preferences import Preferences
from offscribe_app.gui.problems import describe
from offscribe_app.gui.widgets import STRETCH, Choice, Grow, Label, Switch, column, row
from offscribe_app.services.formats import FORMATS, format_of
from offscribe_app.services.jobs import Export, export_from
from offscribe_app.services.video import VideoKind
from offscribe_recognizer.core.errors import UsageError
from offscribe_recognizer.transcript.document_style import Chapter
from offscribe_recognizer.transcript.subtitle_style import DEFAULT_STYLE, MAX_LINE_COUNT, MAX_LINE_WIDTH

_OTHER = "other"
_PREVIEWED_SEGMENTS = 40


class ExportFields(QWidget):
    changed = Signal()

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        settings, style = preferences.settings, preferences.settings.subtitle_style()
        self.folder = settings.export_folder
        self.for_video = False  # then the subtitles' fields count whatever the formats are
        grid = QGridLayout()
        grid.setContentsMargins(0, 4, 0, 0)
        grid.setHorizontalSpacing(14)
        self.formats: dict[str, Switch] = {}
        for place, (name, caption) in enumerate(self._captions().items()):
            self.formats[name] = box = self._switch(caption, name in settings.export_formats)
            box.setToolTip(FORMATS[name].suffix)
            grid.addWidget(box, place // 4, place % 4)
        self.line_width = self._spin(self.tr("Characters in a subtitle line"), MAX_LINE_WIDTH, style.max_line_width)
        self.line_count = self._spin(self.tr("Lines in a subtitle"), MAX_LINE_COUNT, style.max_line_count)
        self.place = Choice(self.tr("Save in"))
        self.place.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.place.activated.connect(self._on_place)
        self._offer_places()
        lines_of, characters = Label(self.tr("lines of")), Label(self.tr("characters"))
        self.speaker_names = self._switch(self.tr("Speakers' names"), style.speaker_names)
        self.highlight_words = self._switch(self.tr("Highlight each word"), style.highlight_words)
        size = row(self.line_count, lines_of, self.line_width, characters, STRETCH)
        subtitles = column(size, row(self.speaker_names, self.highlight_words, STRETCH), spacing=4)
        self.document = DocumentStyleForm(settings.document_style())
        self.document.changed.connect(self._on_changed)
        wordings = [(False, self.tr("Verbatim")), (True, self.tr("Clean: no “uh” or “um”, except in subtitles"))]
        self.wording = Choice(self.tr("Text"), wordings, settings.clean_text)
        self.wording.currentIndexChanged.connect(self._on_changed)
        layout = form(
            (self.tr("Formats"), grid),
            (self.tr("Text"), self.wording),
            (self.tr("Documents"), self.document),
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
            **{f"document_{name}": value for name, value in asdict(self.document.document_style()).items()},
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
            "pdf": self.tr("PDF"),
            "html": self.tr("Web page"),
            "srt": self.tr("SRT subtitles"),
            "vtt": self.tr("WebVTT"),
            "ass": self.tr("ASS"),
            "json": self.tr("JSON"),
            "md": self.tr("Markdown"),
            "csv": self.tr("Excel CSV"),
            "tsv": self.tr("TSV"),
            "maxqda": self.tr("MAXQDA"),
            "nvivo": self.tr("NVivo"),
            "eaf": self.tr("ELAN"),
            "textgrid": self.tr("Praat"),
            "audacity": self.tr("Audacity"),
        }
        return {name: usual.get(name, FORMATS[name].title) for name in usual | FORMATS}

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
        self.document.setEnabled(
            any(box.isChecked() and FORMATS[name].is_document for name, box in self.formats.items())
        )
        for field in (self.line_width, self.line_count, self.speaker_names, self.highlight_words):
            field.setEnabled(subtitles or self.for_video)
        self.changed.emit()


class ExportDialog(Dialog):
    def __init__(self, parent: QWidget, preferences: Preferences, subject: str, *, one: bool, has_video: bool) -> None:
        super().__init__(parent, translate("Dialog", "Export"))
        self._preferences, self._one = preferences, one
        self._sample: Chapter | None = None
        self.fields, self.name = ExportFields(preferences), QLineEdit()
        self.join = Switch(self.tr("All in one document"))
        copies = (
            (None, self.tr("No copy")),
            (VideoKind.TRACK, self.tr("A copy with a subtitle track (quick)")),
            (VideoKind.BURN, self.tr("A copy with burned-in subtitles (slow)")),
        )
        self.video = Choice(self.tr("Video"), copies)
        self.previewed, self.preview = Choice(self.tr("Format to preview")), QPlainTextEdit(readOnly=True)
        self.preview.setAccessibleName(self.tr("Preview"))
        self.preview.setTabChangesFocus(True)
        self.preview.setMinimumWidth(300)
        target = form((self.tr("File name"), self.name))
        if not one:
            add_rows(target, ("", self.join))
            self.name.setPlaceholderText(self.tr("Transcripts"))
        if has_video:
            add_rows(target, (self.tr("Video"), self.video))
        right = column(form((self.tr("Preview"), self.previewed)), Grow(self.preview), target)
        body = row(column(self.fields, STRETCH), Grow(right), spacing=20)
        self.build(heading(subject), Grow(body), action=self.tr("Export"), width=860)
        self.video.currentIndexChanged.connect(lambda: self.fields.set_for_video(self.video_kind is not None))
        self.previewed.activated.connect(self._show_preview)
        self.fields.changed.connect(self._offer_previews)
        for changed in (self.fields.changed, self.name.textChanged, self.join.toggled):
            changed.connect(self._check)
        self._offer_previews()
        self._check()
        self.confirm.setFocus()

    @property
    def video_kind(self) -> VideoKind | None:
        return VideoKind(kind) if (kind := self.video.currentData()) else None

    @property
    def joined(self) -> bool:
        return self.join.isEnabled() and self.join.isChecked()

    @property
    def typed_name(self) -> str:
        """Without a suffix that was typed too. Empty leaves the name to the exporter."""
        name = self.name.text().strip() if self.name.isEnabled() else ""
        format = format_of(PurePath(name))
        return name[: -len(FORMATS[format].suffix)] if format else name or self.name.placeholderText() * self.joined

    def show_sample(self, chapter: Chapter, usual_name: str) -> None:
        start = replace(chapter.transcript, segments=chapter.transcript.segments[:_PREVIEWED_SEGMENTS])
        self._sample = replace(chapter, transcript=start)
        if self._one:
            self.name.setPlaceholderText(usual_name)
        self._show_preview()

    def _offer_previews(self) -> None:
        """The format that was ticked last comes to the front."""
        offered = {self.previewed.itemData(index) for index in range(self.previewed.count())}
        ticked = [(name, box.text()) for name, box in self.fields.formats.items() if box.isChecked()]
        self.previewed.offer(
            ticked, next((name for name, _ in ticked if name not in offered), self.previewed.currentData())
        )
        self._show_preview()

    def _show_preview(self) -> None:
        if not (self._sample and (format := self.previewed.currentData())):
            self.preview.clear()
            return
        export = export_from(replace(self._preferences.settings, **self.fields.values()))
        shown_as = (
            "txt" if FORMATS[format].is_document and format != "md" else format
        )  # the same words, without the dress
        self.preview.setPlainText(export.content(shown_as, self._sample).decode("utf-8-sig"))

    def _check(self) -> None:
        formats = self.fields.values()["export_formats"]
        self.join.setEnabled(any(FORMATS[name].is_document for name in formats))
        self.name.setEnabled(self._one or self.joined)
        try:
            Export(name=self.typed_name)
            self.show_problem("")
        except UsageError as error:
            self.show_problem(describe(error))
        self.confirm.setEnabled(bool(formats or self.video_kind) and not self.problem.text())
