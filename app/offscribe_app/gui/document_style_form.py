"""The fields that decide how a document is laid out."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QSpinBox, QWidget

from offscribe_app.gui.widgets import STRETCH, Choice, Switch, column, row
from offscribe_recognizer.transcript.document_style import MAX_INTERVAL, DocumentStyle

_EVERY, _USUAL_INTERVAL = "every", 60


class DocumentStyleForm(QWidget):
    changed = Signal()

    def __init__(self, style: DocumentStyle) -> None:
        super().__init__()
        units = ("paragraphs", self.tr("Paragraphs")), ("sentences", self.tr("Sentences"))
        times = (
            ("paragraph", self.tr("with times")),
            ("none", self.tr("without times")),
            (_EVERY, self.tr("a time every")),
        )
        interval = style.times if isinstance(style.times, int) else None
        self.unit = Choice(self.tr("Paragraphs or sentences"), units, style.unit)
        self.times = Choice(self.tr("Times"), times, _EVERY if interval else style.times)
        self.interval = QSpinBox(
            minimum=1, maximum=MAX_INTERVAL, value=interval or _USUAL_INTERVAL, suffix=self.tr(" s")
        )
        self.interval.setAccessibleName(self.tr("Seconds between two times"))
        captions = {
            "speaker_names": self.tr("Speakers' names"),
            "heading": self.tr("Title and date"),
            "pauses": self.tr("Mark pauses"),
            "line_numbers": self.tr("Line numbers"),
        }
        self.switches = {name: Switch(caption, getattr(style, name)) for name, caption in captions.items()}
        grid = QGridLayout()
        grid.setVerticalSpacing(4)
        grid.setHorizontalSpacing(14)
        grid.setColumnStretch(2, 1)
        for place, switch in enumerate(self.switches.values()):
            grid.addWidget(switch, place // 2, place % 2)
            switch.toggled.connect(self.changed)
        self.setLayout(column(row(self.unit, self.times, self.interval, STRETCH), grid, spacing=6))
        self.setFocusProxy(self.unit)
        for changed in (self.unit.currentIndexChanged, self.times.currentIndexChanged, self.interval.valueChanged):
            changed.connect(self._on_changed)
        self._on_changed()

    def document_style(self) -> DocumentStyle:
        times = self.interval.value() if self.times.currentData() == _EVERY else self.times.currentData()
        chosen = {name: switch.isChecked() for name, switch in self.switches.items()}
        return DocumentStyle(times, self.unit.currentData(), **chosen)

    def _on_changed(self) -> None:
        self.interval.setEnabled(self.times.currentData() == _EVERY)
        self.changed.emit()
