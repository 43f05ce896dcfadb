"""Asks what to export and where to."""

from PySide6.QtWidgets import QWidget

from offscribe_app.gui.dialogs.base import Dialog, translate
from offscribe_app.gui.dialogs.export_fields import ExportFields
from offscribe_app.gui.look.widgets import ElidedLabel
from offscribe_app.gui.preferences import Preferences


class ExportDialog(Dialog):
    def __init__(self, parent: QWidget, preferences: Preferences, subject: str) -> None:
        super().__init__(parent, translate("Dialog", "Export"))
        self.fields = ExportFields(preferences)
        self.build(ElidedLabel(subject, size=1.15, bold=True), self.fields, action=self.tr("Export"), width=480)
        self.fields.changed.connect(self._check)
        self._check()
        self.confirm.setFocus()

    def _check(self) -> None:
        self.confirm.setEnabled(bool(self.fields.values()["export_formats"]))
