"""The portals' protocol, on a real bus. The desktop's side is a stand-in that agrees to everything."""

import shutil
import subprocess
import threading
from contextlib import closing, suppress

import pytest

from offscribe_app.library.settings import Settings
from offscribe_app.platform.keyboard import open_hotkeys, open_typist
from offscribe_app.platform.keyboard.hotkey import Hotkey
from offscribe_app.platform.keyboard.messages import KeyboardCode, KeyboardError
from offscribe_app.platform.keyboard.protocols import Binding
from offscribe_app.services.dictation.delivery import Delivery
from offscribe_recognizer.core.progress import Monitor
from tests.dictation.desktop import until

jeepney = pytest.importorskip("jeepney")
_BUS = "<busconfig><listen>unix:tmpdir=/tmp</listen><policy context='default'>{}</policy></busconfig>"
_OPEN = "<allow own='*'/><allow send_destination='*'/><allow receive_sender='*'/>"


@pytest.fixture
def wayland(tmp_path, monkeypatch):
    if not shutil.which("dbus-daemon"):
        pytest.skip("needs dbus-daemon")
    (tmp_path / "bus.conf").write_text(_BUS.format(_OPEN))
    command = ["dbus-daemon", f"--config-file={tmp_path / 'bus.conf'}", "--print-address"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as bus:
        monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", bus.stdout.readline().strip())
        monkeypatch.setenv("WAYLAND_DISPLAY", "wayland-test")
        monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
        monkeypatch.setenv("PATH", "")  # no wl-copy, which would reach the user's own desktop
        yield
        bus.terminate()


class Portals:
    def __init__(self):
        from jeepney.io.blocking import open_dbus_connection

        self.calls, self._connection = [], open_dbus_connection()
        self._connection.send_and_get_reply(jeepney.message_bus.RequestName("org.freedesktop.portal.Desktop"))
        threading.Thread(target=self._serve, daemon=True).start()

    def called(self, method):
        return [body for name, body in self.calls if name == method]

    def signal(self, path, interface, name, signature, *body):
        address = jeepney.DBusAddress(path, interface=f"org.freedesktop.portal.{interface}")
        self._connection.send(jeepney.new_signal(address, name, signature, body))

    def _serve(self):
        results = {"session_handle": ("s", "/session"), "devices": ("u", 1), "restore_token": ("s", "again")}
        with suppress(OSError), self._connection:
            while call := self._connection.receive():
                if call.header.message_type is jeepney.MessageType.method_call:
                    self._connection.send(jeepney.new_method_return(call))
                    if isinstance(options := call.body[-1], dict) and "handle_token" in options:
                        self.signal(
                            f"/request/{options['handle_token'][1]}", "Request", "Response", "ua{sv}", 0, results
                        )
                    self.calls.append((call.header.fields[jeepney.HeaderFields.member], call.body))


def test_the_portals_give_keys_and_type(wayland, home, tmp_path, monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    portals, seen = Portals(), []
    with closing(open_hotkeys()) as hotkeys:
        key = Hotkey.parse("super+alt+d")
        hotkeys.bind([Binding(key, "Dictate", lambda: seen.append("down"), lambda: seen.append("up"))])
        [(_, [(name, shortcut)], *_)] = until(lambda: portals.called("BindShortcuts"))
        assert shortcut["preferred_trigger"] == ("s", "ALT+LOGO+d")
        for signal in ("Activated", "Activated", "Deactivated"):
            portals.signal("/portal", "GlobalShortcuts", signal, "osta{sv}", "/session", name, 0, {})
        until(lambda: "up" in seen)
        assert seen == ["down", "up"]
    assert (tmp_path / "applications" / f"{portals.called('Register')[0][0]}.desktop").exists()
    with closing(open_typist(home)) as typist:
        until((home / "typing-consent.txt").exists)
        assert Delivery(typist, lambda: False).deliver("Hя", None, Settings(), Monitor()) is None
    until(lambda: len(portals.called("NotifyKeyboardKeysym")) == 4)
    assert [body[2:] for body in portals.called("NotifyKeyboardKeysym")][1:3] == [(0x48, 0), (0x100044F, 1)]
    with closing(open_typist(home)):
        assert until(lambda: portals.called("SelectDevices")[1:])[0][1]["restore_token"] == ("s", "again")


def test_without_portals_there_is_no_key_and_the_text_is_copied(desktop, wayland, home):
    with pytest.raises(KeyboardError, match="does not let Offscribe have a key"):
        open_hotkeys()
    with closing(open_typist(home)) as typist:
        undelivered = Delivery(typist, lambda: False).deliver("Grüße", None, Settings(), Monitor())
        assert (undelivered.reason.code, undelivered.copied) == (KeyboardCode.CANNOT_TYPE, True)
        until(lambda: desktop.ask("clipboard")["text"] == "Grüße", 10)
