from offscribe_app.cli.terminal import Bar, ProgressDisplay

PreparationDisplay = ProgressDisplay


class Preparation:
    def __init__(self, display: ProgressDisplay) -> None:
        self.note = display
        self.bar: Bar | None = None
