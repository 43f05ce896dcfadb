from offscribe_app.cli.terminal import Bar
from offscribe_app.cli.terminal import ProgressDisplay as Meter

__all__ = ["Bar", "Meter"]
