"""The folders, the screen and the two Windows machines of a check."""

import shutil
import sys
import time
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path

from installer_check.screen import Screen
from installer_check.wine import USER, Windows

SCRIPTS = Path(__file__).resolve().parents[1]
ROOT = SCRIPTS.parents[1]
DIST = ROOT / "dist"
DEFAULT_FOLDER = Path.home() / ".cache/offscribe-wine"


class Bench(ExitStack):
    def __init__(self, folder, quick=False, parakeet=None):
        super().__init__()
        self.folder, self.quick, self.parakeet = folder, quick, parakeet
        self.work = folder / "installer"
        self.source = self.work / "source"  # a copy of the checkout, as Wine sees nothing outside the folder
        self.media = self.work / "media"
        self.sound_socket = self.work / "pulse.socket"

    @cached_property
    def screen(self):
        return self.enter_context(Screen())

    @cached_property
    def builder(self):
        """With Python."""
        return self.enter_context(Windows(self.work / "builder", self.screen, self.work / "python"))

    @cached_property
    def computer(self):
        """The user's: without Python, models or a network."""
        return self.enter_context(Windows(self.work / "computer", self.screen, sound=self.sound_socket))

    @property
    def profile(self):
        return self.computer.prefix / "drive_c/users" / USER

    @property
    def program(self):
        return self.profile / "AppData/Local/Programs/Offscribe"

    @property
    def data(self):
        return self.profile / "AppData/Local/offscribe"

    def built(self, kind):
        return next((self.source / "dist").glob(f"Offscribe-*-{kind}"))

    def recordings(self, name):
        """A folder of the user's with a fresh copy of the test recordings."""
        folder = self.profile / "Documents" / f"Gespräche 访谈 {name}"
        shutil.rmtree(folder, ignore_errors=True)
        return shutil.copytree(self.media / "recordings", folder)

    def offscribe(self, *arguments, **options):
        return self.computer.run(self.program / "offscribe.exe", *arguments, **options)


def require(condition, complaint):
    if not condition:
        sys.exit(f"FAILED: {complaint}")


def wait_for(condition, what, seconds=600):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        require(time.monotonic() < deadline, f"waited in vain for {what}")
        time.sleep(1)
    return result
