"""The doctor's look at the microphone. It records nothing, and leaves out device names, which often hold the user's."""

from PySide6.QtCore import QCoreApplication, QMicrophonePermission, Qt

from offscribe_app.platform.audio_sources import microphones, start_without_display
from offscribe_recognizer.diagnostics.checkup.findings import Finding, ok, warning


def check_microphone() -> list[Finding]:
    start_without_display()
    application, found = QCoreApplication.instance(), microphones()
    if not found:
        return [warning("Microphone", "none found", "To record, plug one in, and allow it in the privacy settings.")]
    if application and application.checkPermission(QMicrophonePermission()) == Qt.PermissionStatus.Denied:
        return [warning("Microphone", "Offscribe may not use it", "Allow that in the system's privacy settings.")]
    return [ok("Microphone", f"{len(found)} found")]
