"""`offscribe tune`: find the fastest set-up that gives the right text."""

import argparse

from offscribe_app.cli.flags import setup_from, user_path
from offscribe_app.cli.terminal import ProgressDisplay, plain, print_json, say
from offscribe_recognizer.core.progress import Monitor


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
    from offscribe_recognizer.diagnostics.tune import forget, table_lines, tune

    setup = setup_from(arguments)
    if arguments.forget:
        say(f"{forget(setup)} now runs with the default set-up.")
        return 0
    with ProgressDisplay(repeats=False) as display:
        result = tune(setup, Monitor(display), arguments.recording, arguments.time_budget, arguments.max_loss)
    if arguments.json:  # not `asdict`, which would take the messages apart
        print_json({**vars(result), "candidates": [vars(each) for each in result.candidates]}, indent=2)
    else:
        print("\n".join(map(plain, table_lines(result))))
    return int(not result.saved)
