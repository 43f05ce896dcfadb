"""What the parts of one window have in common."""

from dataclasses import dataclass

from PySide6.QtWidgets import QWidget

from offscribe_app.gui.commands import Commands
from offscribe_app.gui.inventory import Inventory
from offscribe_app.gui.look.banner import Banner
from offscribe_app.gui.preferences import Preferences
from offscribe_app.gui.queue_client import QueueClient
from offscribe_app.gui.system.background import Background


@dataclass(frozen=True)
class Shared:
    window: QWidget
    commands: Commands
    preferences: Preferences
    background: Background
    inventory: Inventory
    session: QueueClient
    notice: Banner

    def complain(self, problem: Exception | str) -> None:
        self.notice.say(str(problem), tone="error")
