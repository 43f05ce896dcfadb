"""`offscribe tune`: find the fastest set-up that gives the right text."""

import argparse
import json
from dataclasses import asdict

from offscribe_app.cli.flags import setup_from, user_path
from offscribe_app.cli.terminal import plain, say


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("recording", nargs="?", type=user_path, metavar="RECORDING", help="speech to try on (default: a shipped one)")
    add("--model", help="a size, a Hugging Face id or a folder (default: the model in use)")
    add("--model_dir", type=user_path, metavar="DIR", help="where models are kept")
    add("--max_loss", type=float, metavar="POINTS", help="word error allowed against fp32; 0: only the same text")
    add("--time_budget", type=float, default=120, metavar="SECONDS", help="default: 120")
    add("--forget", action="store_true", help="go back to the default set-up for this model")
    add("--json", action="store_true", help="print the result as JSON")


def run(arguments: argparse.Namespace) -> int:
    from offscribe_app.cli.following import following
    from offscribe_recognizer.diagnostics.tuning.table import table_lines
    from offscribe_recognizer.diagnostics.tuning.tune import forget, tune

    setup = setup_from(arguments)
    if arguments.forget:
        say(f"{forget(setup)} now runs with the default set-up.")
        return 0
    with following() as watcher:
        tuned = tune(setup, watcher, arguments.recording, arguments.time_budget, arguments.max_loss)
    print(json.dumps(asdict(tuned), indent=2) if arguments.json else "\n".join(map(plain, table_lines(tuned))))
    return int(not tuned.saved)
