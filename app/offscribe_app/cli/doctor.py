"""`offscribe doctor`: check this computer, and print a report for a bug report."""

import argparse
import json
import os
from dataclasses import asdict

from offscribe_app.cli.flags import setup_from, user_path
from offscribe_app.cli.following import following
from offscribe_app.cli.terminal import plain
from offscribe_app.home import data_folder
from offscribe_recognizer.diagnostics.checkup.doctor import examine
from offscribe_recognizer.diagnostics.checkup.findings import Finding, report_lines, warning


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--model", help="the model to run the sample with (default: the model in use)")
    parser.add_argument("--model_dir", type=user_path, metavar="DIR", help="where models are kept")
    parser.add_argument("--json", action="store_true", help="print the findings as JSON")


def run(arguments: argparse.Namespace) -> int:
    with following() as watcher:
        findings = examine(setup_from(arguments), watcher, {"transcripts": data_folder()}, _microphone)
    if arguments.json:
        print(json.dumps({"findings": [asdict(finding) for finding in findings]}, indent=2))
    else:
        print("\n".join(map(plain, report_lines(findings))))
    return int(any(finding.level == "problem" for finding in findings))


def _microphone() -> list[Finding]:
    os.environ.setdefault("QT_LOGGING_RULES", "qt.multimedia*=false")  # it complains as it loads
    try:
        from offscribe_app.platform.checkup import check_microphone
    except ImportError as error:
        remedy = "To record, install the system's sound libraries, or reinstall Offscribe."
        return [warning("Microphone", f"Qt's sound support does not load ({error})", remedy)]
    return check_microphone()
