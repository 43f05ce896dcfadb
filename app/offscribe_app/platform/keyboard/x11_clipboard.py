"""The X11 clipboard, which is whatever its owner answers when asked."""

import select
import time
from array import array
from collections.abc import Callable
from typing import Any

from Xlib import X, Xatom
from Xlib.protocol.event import SelectionNotify

from offscribe_app.platform.keyboard.clipboard import Clipboard, Content
from offscribe_app.platform.keyboard.x11_connection import X11Thread

_CHUNK = 1 << 17  # bytes; a request holds under 256 KB
_ANSWER_WITHIN = 2.0  # seconds
_SAVING_SECONDS = 3.0  # after this, further formats are not asked for: an owner lists its best ones first
_NOT_CONTENT = ("TARGETS", "TIMESTAMP", "MULTIPLE", "SAVE_TARGETS", "DELETE", "INSERT_SELECTION", "INSERT_PROPERTY")
_TEXT_FORMATS = ("UTF8_STRING", "text/plain;charset=utf-8")
_NO_HISTORY = "x-kde-passwordManagerHint"  # Klipper's mark, which other clipboard managers follow


class X11Clipboard(X11Thread, Clipboard):
    def _open(self) -> None:
        super()._open()
        self._window = self._root.create_window(0, 0, 1, 1, 0, X.CopyFromParent, event_mask=X.PropertyChangeMask)
        self._atom: Callable[[str], int] = self._display.get_atom
        self._selection, self._inbox = self._atom("CLIPBOARD"), self._atom("OFFSCRIBE")
        self._content: Content = {}
        self._sending: dict[tuple[int, int], tuple[int, int, bytes]] = {}  # by window and property: what is left

    def program_of(self, window: int) -> int:
        """The windows of one client share the high bits of their ids."""
        return int(window & ~self._display.display.info.resource_id_mask)

    def _offer(self, text: str, *, lasting: bool) -> None:
        content = {self._atom(name): (self._atom(name), 8, text.encode()) for name in _TEXT_FORMATS}
        self._own({**content, Xatom.STRING: (Xatom.STRING, 8, text.encode("latin-1", "replace"))})

    def _restore(self, content: Content) -> None:
        if self._display.get_selection_owner(self._selection) == self._window:
            self._own(content)

    def _own(self, content: Content) -> None:
        self._content = content and {**content, self._atom(_NO_HISTORY): (Xatom.STRING, 8, b"secret")}
        self._window.set_selection_owner(self._selection, X.CurrentTime)  # again, as programs cache the formats
        self._display.sync()

    def _read_all(self) -> Content:
        owner, began = self._display.get_selection_owner(self._selection), time.monotonic()
        if owner in (X.NONE, self._window):
            return self._content if owner else {}
        listed = self._fetch(self._atom("TARGETS"))
        formats = memoryview(listed[2]).cast("I").tolist() if listed and listed[1] == 32 else []
        skipped, content = {0, *map(self._atom, _NOT_CONTENT)}, {}
        for wanted in formats:
            if wanted not in skipped and time.monotonic() - began < _SAVING_SECONDS and (data := self._fetch(wanted)):
                content[wanted] = data
        return content

    def _fetch(self, wanted: int) -> tuple[int, int, bytes] | None:
        self._window.convert_selection(self._selection, wanted, self._inbox, X.CurrentTime)
        answer = self._wait_for(lambda event: event.type == X.SelectionNotify and event.target == wanted)
        if not (answer and answer.property and (data := self._take())):
            return None
        if data[0] != self._atom("INCR"):
            return data
        parts: list[bytes] = []
        while self._wait_for(self._is_next_part) and (part := self._take()):
            if not part[2]:
                return part[0], part[1], b"".join(parts)
            parts.append(part[2])
        return None

    def _is_next_part(self, event: Any) -> bool:
        ours = event.type == X.PropertyNotify and event.window == self._window
        return bool(ours and event.atom == self._inbox and event.state == X.PropertyNewValue)

    def _take(self) -> tuple[int, int, bytes] | None:
        """Deleting it asks for the next part."""
        found = self._window.get_property(self._inbox, X.AnyPropertyType, 0, 1 << 28, delete=True)
        if found is None:
            return None
        width = "I" if found.format == 32 else "H"
        return (
            found.property_type,
            found.format,
            found.value if found.format == 8 else array(width, found.value).tobytes(),
        )

    def _wait_for(self, wanted: Callable[[Any], bool]) -> Any:
        deadline = time.monotonic() + _ANSWER_WITHIN
        self._display.flush()
        while (left := deadline - time.monotonic()) > 0:
            if not self._display.pending_events():
                select.select([self._display], [], [], left)
            elif wanted(event := self._display.next_event()):
                return event
            else:
                self._on_events([event])
        return None

    def _on_events(self, events: list[Any]) -> None:
        for event in events:
            if event.type == X.SelectionRequest:
                self._answer(event)
            elif event.type == X.SelectionClear and self._display.get_selection_owner(self._selection) != self._window:
                self._content = {}
                self._on_lost()
            elif event.type == X.PropertyNotify and event.state == X.PropertyDelete:
                self._send_part(event.window, event.atom)

    def _answer(self, request: Any) -> None:
        reader, place = request.requestor, request.property or request.target
        if request.target == self._atom("TARGETS"):
            reader.change_property(place, Xatom.ATOM, 32, [request.target, *self._content])
        elif data := self._content.get(request.target):
            if len(data[2]) <= _CHUNK:
                _put(reader, place, *data)
            else:
                self._sending[reader.id, place] = data
                reader.change_attributes(event_mask=X.PropertyChangeMask)
                reader.change_property(place, self._atom("INCR"), 32, [len(data[2])])
            if request.target != self._atom(_NO_HISTORY):
                self._on_read(self.program_of(reader.id))
        else:
            place = X.NONE
        same = {name: getattr(request, name) for name in ("time", "requestor", "selection", "target")}
        reader.send_event(SelectionNotify(**same, property=place))

    def _send_part(self, reader: Any, place: int) -> None:
        """An empty part ends it."""
        if left := self._sending.pop((reader.id, place), None):
            kind, size, data = left
            _put(reader, place, kind, size, data[:_CHUNK])
            if data:
                self._sending[reader.id, place] = kind, size, data[_CHUNK:]


def _put(window: Any, place: int, kind: int, size: int, data: bytes) -> None:
    window.change_property(place, kind, size, data if size == 8 else array("I" if size == 32 else "H", data).tolist())
