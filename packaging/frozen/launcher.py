"""Where offscribe.exe and offscribe-gui.exe begin."""

import os
import sys
from pathlib import Path


def main() -> int:
    program = Path(sys.executable)
    if (program.parent / "portable.txt").exists():
        os.environ.setdefault("OFFSCRIBE_HOME", str(program.parent / "data"))
        os.environ.setdefault("OFFSCRIBE_MODELS", str(program.parent / "data" / "models"))
    if sys.argv[1:2] == ["--offscribe-setup"]:
        from setup_tasks import run_task

        return run_task(*sys.argv[2:])
    if "windowed" in sys._xoptions:  # set by the spec, so that the programs may be renamed
        from offscribe_app.gui.main import run

        return run()
    from offscribe_app.main import main as run_command

    return run_command()


if __name__ == "__main__":
    sys.exit(main())
