"""What the parts of one window have in common."""

from dataclasses import dataclass

from PySide6.QtWidgets import QWidget

from offscribe_app.gui.commands import Commands
from offscribe_app.gui.inventory import Inventory
from offscribe_app.gui.look.banner import Banner
from offscribe_app.gui.preferences import Preferences
from offscribe_app.gui.session import Session
from offscribe_app.gui.system.background import Background


@dataclass(frozen=True)
class Shared:
    window: QWidget
    commands: Commands
    preferences: Preferences
    background: Background
    inventory: Inventory
    session: Session
    notice: Banner

    def complain(self, problem: Exception | str) -> None:
        self.notice.say(str(problem), tone="error")


def make_shared(window: QWidget) -> Shared:
    preferences, background = Preferences(window), Background(window)
    inventory, session = Inventory(preferences, background), Session(background)
    shared = Shared(window, Commands(window), preferences, background, inventory, session, Banner())
    for source in (preferences, inventory, session):
        source.failed.connect(shared.complain)
    return shared
