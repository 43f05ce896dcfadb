"""What the window shows before there is a transcript to show."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from offscribe_app.gui.commands import Commands
from offscribe_app.gui.look.widgets import STRETCH, Button, Glyph, Label, column, panel, row


class WelcomePage(QWidget):
    def __init__(self, commands: Commands) -> None:
        super().__init__()
        self.open = Button(self.tr("Open…"), commands.open.trigger, "open", primary=True)
        self.record = Button(self.tr("Record"), commands.record.trigger, "microphone")
        self.sample = Button(self.tr("Try the sample"), commands.sample.trigger, "play")
        title = Label(self.tr("Drop recordings here"), size=1.9, bold=True)
        kinds = Label(self.tr("Audio, video or whole folders, of any length."), tone="muted", size=1.1, wrap=True)
        promise = Label(self.tr("Your recordings never leave this computer."), tone="muted", wrap=True)
        for label in (title, kinds, promise):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        inside = column(
            STRETCH,
            row(STRETCH, Glyph("drop", 56), STRETCH),
            4,
            title,
            kinds,
            18,
            row(STRETCH, self.open, self.record, self.sample, STRETCH, spacing=10),
            STRETCH,
            promise,
            margins=(16, 24, 16, 20),
        )
        self.setLayout(column(panel("dropzone", inside), margins=(28, 28, 28, 28)))
