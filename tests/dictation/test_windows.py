"""What Windows itself does with our keys and our clipboard. Typing into Notepad is in packaging/wine."""

import struct
import subprocess
import sys
from contextlib import closing

import pytest

from offscribe_app.platform.keyboard import open_hotkeys
from offscribe_app.platform.keyboard.hotkey import Hotkey
from offscribe_app.platform.keyboard.messages import KeyboardCode, KeyboardError
from offscribe_app.platform.keyboard.protocols import Binding
from tests.dictation.desktop import until

pytestmark = pytest.mark.skipif(sys.platform != "win32", reason="needs Windows")

_BITMAP, _TEXT = 8, 13
_PIXEL = struct.pack("<IiiHH6I", 40, 1, 1, 1, 32, 0, 4, 0, 0, 0, 0) + b"\x01\x02\x03\x00"
_PASTE = """
import ctypes
user32 = ctypes.windll.user32
user32.GetClipboardData.restype = ctypes.c_void_p
while not user32.OpenClipboard(None):
    pass
ctypes.windll.kernel32.GlobalLock.restype = ctypes.c_wchar_p
print(ascii(ctypes.windll.kernel32.GlobalLock(ctypes.c_void_p(user32.GetClipboardData(13)))))
user32.CloseClipboard()
"""


def test_a_key_is_taken_while_it_is_bound():
    key = Hotkey.parse("ctrl+alt+f21")
    with closing(open_hotkeys()) as theirs:
        with closing(open_hotkeys()) as ours:
            assert ours.bind([Binding(key, "", print)]) == {}
            assert theirs.objection(key).code is KeyboardCode.TAKEN
        assert theirs.objection(key) is None


def test_a_copied_image_is_back_after_a_paste_and_out_of_the_history():
    from offscribe_app.platform.keyboard.windows_clipboard import WindowsClipboard, user32

    with closing(WindowsClipboard()) as board:

        def content():
            return board._call(board._read_all)

        def put(wanted):
            with board._opened():
                board._replace(wanted)

        users_own, pasted = content(), []
        try:
            board._call(lambda: put({_BITMAP: (0, 0, _PIXEL)}))
            with pytest.raises(KeyboardError, match="did not take"):
                board.paste("Unread", None, lambda: None)
            board.paste(
                "Größe\n🎙", None, lambda: pasted.append(subprocess.check_output([sys.executable, "-c", _PASTE]))
            )
            assert pasted[0].decode().strip() == ascii("Größe\r\n🎙")
            restored = until(lambda: _BITMAP in content() and content(), 20)
            assert restored[_BITMAP][2].startswith(_PIXEL) and _TEXT not in restored
            assert user32.RegisterClipboardFormatW("ExcludeClipboardContentFromMonitorProcessing") in restored
        finally:
            board._call(lambda: put(users_own))
