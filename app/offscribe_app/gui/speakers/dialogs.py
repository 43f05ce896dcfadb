"""Asks how to find the speakers, and what they are called."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QFrame, QLineEdit, QScrollArea, QSizePolicy, QWidget

from offscribe_app.gui.dialogs.base import Dialog, form, pick_folder
from offscribe_app.gui.look.widgets import Button, Choice, ElidedLabel, Label, column, row
from offscribe_app.gui.look.wording import number
from offscribe_app.gui.preferences import Preferences
from offscribe_app.gui.speakers.margin import swatch
from offscribe_recognizer.core.options import Speakers
from offscribe_recognizer.transcript.text import one_line

translate = QCoreApplication.translate

_USUAL_COUNTS = range(2, 13)
_LONGEST_NAME = 80


class SpeakersChoice(Choice):
    def __init__(self, chosen: Speakers | None, *, optional: bool = True) -> None:
        counts = sorted({*_USUAL_COUNTS, chosen} if isinstance(chosen, int) else _USUAL_COUNTS)
        choices = [
            (None, translate("Speakers", "Not labelled")),
            ("auto", translate("Speakers", "By voice, however many there are")),
            ("channels", translate("Speakers", "By channel, as in a recorded call")),
            *((count, translate("Speakers", "By voice: {0} people").format(number(count))) for count in counts),
        ]
        super().__init__(translate("Speakers", "Speakers"), choices[not optional :], chosen)


class ModelsFolder(QWidget):
    """Where the speaker models come from. A change is saved as it is made."""

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences
        self._place = ElidedLabel(tone="muted")
        self._button = Button("", self._change)
        line = row()
        line.addWidget(self._place, 1)
        line.addWidget(self._button)
        self.setLayout(line)
        self.setFocusProxy(self._button)
        preferences.changed.connect(self._show)
        self._show()

    def _show(self) -> None:
        folder = self._preferences.settings.speaker_models
        self._place.setText(str(folder) if folder else self.tr("Downloaded when first needed"))
        self._button.setText(self.tr("Download instead") if folder else self.tr("Use a folder…"))

    def _change(self) -> None:
        update = self._preferences.update
        if self._preferences.settings.speaker_models:
            update(speaker_models=None)
        else:
            title = self.tr("The folder with segmentation.onnx and embedding.onnx")
            pick_folder(self.window(), title, lambda folder: update(speaker_models=folder))


class LabelDialog(Dialog):
    def __init__(self, parent: QWidget, preferences: Preferences, subject: str, labelled: bool) -> None:
        super().__init__(parent, translate("Dialog", "Label the speakers"))
        self.speakers = SpeakersChoice(preferences.settings.speakers, optional=False)
        fields = form((self.tr("&Speakers"), self.speakers), (self.tr("&Models"), ModelsFolder(preferences)))
        note = self.tr("The text and your corrections stay as they are, and you can go on editing meanwhile.")
        if labelled:
            note += " " + self.tr("Who says what is decided anew; each name stays with its voice.")
        heading = ElidedLabel(subject, size=1.15, bold=True)
        self.build(heading, fields, Label(note, tone="muted", wrap=True), action=self.tr("Label"), width=480)


class NamesDialog(Dialog):
    def __init__(self, parent: QWidget, speakers: Sequence[tuple[str, str]], focused: str | None) -> None:
        """Each speaker comes with something that they say, to know them by."""
        super().__init__(parent, translate("Dialog", "Name the speakers"))
        self.fields: dict[str, QLineEdit] = {}
        rows = column()
        for place, (name, quote) in enumerate(speakers):
            self.fields[name] = field = QLineEdit(name, placeholderText=name, maxLength=max(_LONGEST_NAME, len(name)))
            field.setAccessibleName(self.tr("Name for {0}").format(name))
            field.setAccessibleDescription(quote)
            field.setFixedWidth(field.fontMetrics().averageCharWidth() * 24)
            dot, said = Label(), ElidedLabel(quote, tone="muted")
            dot.setPixmap(swatch(place, self.devicePixelRatioF()))
            said.elision = Qt.TextElideMode.ElideRight
            said.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            line = row(dot, field, spacing=10)
            line.addWidget(said, 1)
            rows.addLayout(line)
        scroller = QScrollArea(widgetResizable=True)
        scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroller.setFrameShape(QFrame.Shape.NoFrame)
        scroller.setWidget(inner := QWidget())
        inner.setLayout(rows)
        scroller.setFixedHeight(min(inner.sizeHint().height() + 4, 320))
        note = Label(self.tr("Give two of them the same name to merge them."), tone="muted", wrap=True)
        self.build(scroller, note, action=self.tr("Rename"), width=560)
        first = self.fields.get(focused or "") or next(iter(self.fields.values()))
        first.setFocus()
        first.selectAll()

    def names(self) -> dict[str, str | None]:
        return {old: one_line(field.text()) or old for old, field in self.fields.items()}
