"""Opens the window."""

import sys
from pathlib import Path


def run() -> int:
    """The `offscribe-gui` command."""
    from offscribe_recognizer.engine import serve_if_child

    serve_if_child()
    return main(sys.argv[1:])


def main(paths: list[str]) -> int:
    from offscribe_app.gui.application import Application
    from offscribe_app.platform.autostart import TRAY_FLAG

    if paths == [TRAY_FLAG]:
        return Application().run([], in_tray=True)
    # A second launch has another working folder than the window that takes its files.
    return Application().run([str(Path(path).absolute()) for path in paths])
