"""`doctor`'s microphone check. It records nothing, and leaves out device names, which often hold the user's."""

from offscribe_app.platform.audio_sources import microphone_allowed, microphones, start_without_display
from offscribe_recognizer.diagnostics.checkup.findings import Finding, ok, warning


def check_microphone() -> list[Finding]:
    start_without_display()
    if not (found := microphones()):
        return [warning("Microphone", "none found", "To record, plug one in, and allow it in the privacy settings.")]
    if not microphone_allowed():
        return [warning("Microphone", "Offscribe may not use it", "Allow that in the system's privacy settings.")]
    return [ok("Microphone", f"{len(found)} found")]
