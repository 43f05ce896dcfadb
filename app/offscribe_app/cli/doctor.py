"""`offscribe doctor`: check this computer, and print a report for a bug report."""

import argparse
import os

from offscribe_app.cli.flags import setup_from, user_path
from offscribe_app.cli.terminal import ProgressDisplay, plain, print_json
from offscribe_app.home import data_folder
from offscribe_recognizer.core.progress import Monitor
from offscribe_recognizer.diagnostics.doctor import run_checks
from offscribe_recognizer.diagnostics.findings import Finding, finding_json, report_lines, warning
from offscribe_recognizer.diagnostics.messages import DoctorCode, RemedyCode


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--model", help="the model to run the sample with (default: the model in use)")
    parser.add_argument("--model_dir", type=user_path, metavar="DIR", help="where models are kept")
    parser.add_argument("--json", action="store_true", help="print the findings as JSON")


def run(arguments: argparse.Namespace) -> int:
    with ProgressDisplay(repeats=False) as display:
        findings = run_checks(setup_from(arguments), Monitor(display), data_folder(), _check_microphone)
    if arguments.json:
        print_json({"findings": [finding_json(finding) for finding in findings]}, indent=2)
    else:
        print("\n".join(map(plain, report_lines(findings))))
    return int(any(finding.level == "problem" for finding in findings))


def _check_microphone() -> list[Finding]:
    os.environ.setdefault("QT_LOGGING_RULES", "qt.multimedia*=false")  # it complains as it loads
    try:
        from offscribe_app.platform.checkup import check_microphone
    except ImportError as error:
        return [warning("Microphone", DoctorCode.SOUND_BROKEN(cause=str(error)), RemedyCode.INSTALL_SOUND())]
    return check_microphone()
