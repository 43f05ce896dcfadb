"""Checking this computer."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QScrollArea, QWidget

from offscribe_app.gui.diagnostics.base import DiagnosticDialog
from offscribe_app.gui.dialogs.base import translate
from offscribe_app.gui.look.widgets import STRETCH, Button, Glyph, Label, Part, column, row
from offscribe_app.gui.shared import Shared
from offscribe_app.home import data_folder
from offscribe_app.platform.checkup import check_microphone
from offscribe_recognizer.diagnostics.checkup.doctor import examine
from offscribe_recognizer.diagnostics.checkup.findings import Finding, report_lines

_GLYPHS = {"problem": ("failed", "danger"), "warning": ("failed", "warning"), "ok": ("done", "accent")}
_TOPIC_WIDTH = 14  # characters


class DoctorDialog(DiagnosticDialog):
    def __init__(self, parent: QWidget, shared: Shared) -> None:
        super().__init__(parent, shared, translate("Dialog", "Check this computer"))
        self.findings = QScrollArea(widgetResizable=True)
        self.findings.setAccessibleName(self.tr("Findings"))
        self.findings.setFrameShape(QScrollArea.Shape.NoFrame)
        again = Button(self.tr("Check &again"), self.check)
        self.idle_only = [again]
        private = Label(self.tr("The report holds no transcript text and no user name."), tone="muted")
        self.build(self.banner, self.findings, row(again, self.copy, 4, private, STRETCH), width=620)
        self.resize(760, 580)
        self.check()

    def check(self) -> None:
        setup, folders = self.shared.preferences.settings.setup(), {"transcripts": data_folder()}
        microphone = check_microphone()  # Qt's devices belong to this thread
        self.start(self.tr("Checking…"), lambda watch: examine(setup, watch, folders, lambda: microphone), self._show)

    def _show(self, findings: list[Finding]) -> None:
        self.keep_report(report_lines(findings))
        worst_first = sorted(findings, key=lambda finding: list(_GLYPHS).index(finding.level))
        page = QWidget()
        page.setLayout(column(*map(self._line, worst_first), STRETCH, margins=(12, 4, 12, 4), spacing=10))
        self.findings.setWidget(page)
        text, tone = {
            "problem": (self.tr("Something is wrong. Each finding says what to do."), "error"),
            "warning": (self.tr("Nothing is broken, but some things need a look."), "warning"),
            "ok": (self.tr("Everything works."), "info"),
        }[worst_first[0].level]
        self.banner.say(text, tone=tone, dismissable=False)

    def _line(self, finding: Finding) -> Part:
        glyph, colour = _GLYPHS[finding.level]
        mark, topic = Glyph(glyph, 18, colour), Label(finding.topic, bold=True)
        mark.setAccessibleName(finding.level)
        topic.setFixedWidth(topic.fontMetrics().averageCharWidth() * _TOPIC_WIDTH)
        texts = [Label(finding.text, wrap=True)]
        texts += [Label(text, tone="muted", wrap=True) for text in (*finding.details, finding.remedy) if text]
        line = row(mark, topic, spacing=10)
        for part in (mark, topic):
            line.setAlignment(part, Qt.AlignmentFlag.AlignTop)
        line.addLayout(column(*texts, spacing=2), 1)
        return line
