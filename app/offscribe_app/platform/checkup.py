"""`doctor`'s microphone check. It records nothing, and leaves out device names, which often hold the user's."""

from offscribe_app.platform.audio_sources import microphone_allowed, microphones, start_without_display
from offscribe_recognizer.diagnostics.findings import Finding, ok, warning
from offscribe_recognizer.diagnostics.messages import DoctorCode, RemedyCode


def check_microphone() -> list[Finding]:
    start_without_display()
    if not (found := microphones()):
        return [warning("Microphone", DoctorCode.NO_MICROPHONE(), RemedyCode.PLUG_IN_MICROPHONE())]
    if not microphone_allowed():
        return [warning("Microphone", DoctorCode.MICROPHONE_DENIED(), RemedyCode.ALLOW_MICROPHONE())]
    return [ok("Microphone", DoctorCode.MICROPHONES(count=len(found)))]
