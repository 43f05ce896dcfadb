"""A session with one of the desktop's portals, over D-Bus."""

import secrets
from collections.abc import Callable
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from typing import Any

from jeepney import DBusAddress, DBusErrorResponse, HeaderFields, MatchRule, Properties, message_bus, new_method_call
from jeepney.io.threading import DBusRouter, RouterClosed, open_dbus_connection
from jeepney.wrappers import unwrap_msg

from offscribe_app.platform.autostart import add_to_applications

APP_ID = "offscribe"  # the name of our .desktop file

_BUS, _PATH = "org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop"
_TIMEOUT = 5.0
_FAILURES = (DBusErrorResponse, RouterClosed, OSError, KeyError, ValueError, RuntimeError)


class PortalError(Exception):
    """The portal is not there, or the user said no."""


class Portal:
    """`on_signal` gets the name and the body of each of the portal's signals, on another thread."""

    def __init__(self, name: str, on_signal: Callable[[str, tuple[Any, ...]], object] = lambda *_: None) -> None:
        self.session = ""
        self._address = DBusAddress(_PATH, _BUS, f"org.freedesktop.portal.{name}")
        self._on_signal = on_signal
        self._requests: dict[str, Future[tuple[Any, ...]]] = {}
        try:
            self._connection = open_dbus_connection()
        except _FAILURES as error:
            raise PortalError from error
        self._router = DBusRouter(self._connection)
        self._router.filter(MatchRule(type="signal"), queue=self)
        try:
            self._introduce()
            self._send(Properties(self._address).get("version"))
            self._send(message_bus.AddMatch(MatchRule(type="signal", sender=_BUS)))
        except PortalError:
            self.close()
            raise

    def create_session(self) -> None:
        self.session = self.request("CreateSession", "a{sv}", {"session_handle_token": ("s", _token())})[
            "session_handle"
        ]

    def request(self, method: str, signature: str, *arguments: Any) -> dict[str, Any]:
        """Waits for the user, if the desktop asks. The last argument is the options."""
        token = _token()
        response = self._requests[token] = Future()
        self.call(method, signature, *arguments[:-1], {**arguments[-1], "handle_token": ("s", token)})
        status, results = response.result()
        if status:
            raise PortalError
        return {name: value for name, (_, value) in results.items()}

    def call(self, method: str, signature: str, *arguments: Any) -> None:
        self._send(new_method_call(self._address, method, signature, arguments))

    def close(self) -> None:
        """The session ends with the connection."""
        self._router.close()
        self._connection.close()
        for response in list(self._requests.values()):
            with suppress(InvalidStateError):
                response.set_exception(PortalError())

    def put_nowait(self, signal: Any) -> None:
        """The router takes this object for a queue."""
        name, path = signal.header.fields[HeaderFields.member], signal.header.fields[HeaderFields.path]
        if name != "Response":
            self._on_signal(name, signal.body)
        elif response := self._requests.pop(path.rpartition("/")[2], None):
            response.set_result(signal.body)

    def _introduce(self) -> None:
        """Newer portals want a program outside a sandbox to say who it is, before any other call."""
        registry = DBusAddress(_PATH, _BUS, "org.freedesktop.host.portal.Registry")
        add_to_applications()
        with suppress(PortalError):
            self._send(new_method_call(registry, "Register", "sa{sv}", (APP_ID, {})))

    def _send(self, message: Any) -> None:
        try:
            unwrap_msg(self._router.send_and_get_reply(message, timeout=_TIMEOUT))
        except _FAILURES as error:
            raise PortalError from error


def _token() -> str:
    return f"offscribe_{secrets.token_hex(8)}"
