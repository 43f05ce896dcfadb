"""The server's port and its threads."""

import asyncio
import errno
import socket
import threading
from collections.abc import Callable
from contextlib import AbstractContextManager
from ipaddress import ip_address

import uvicorn
from uvicorn.protocols.http.h11_impl import H11Protocol

from offscribe_app.server.config import ServerCode, ServerConfig
from offscribe_app.server.routes import Routes
from offscribe_app.services.jobs import Order
from offscribe_app.services.model_host import ModelHost
from offscribe_recognizer.core.errors import OffscribeError
from offscribe_recognizer.core.progress import Listener

_KEEP_ALIVE_SECONDS = 120  # longer than clients keep an idle connection, or one is closed just as it is used again
_STOP_SECONDS = 5.0


class AudioServer(AbstractContextManager["AudioServer"]):
    """Making one takes the port, so that a clash shows before a model is loaded. Clients wait until `start`."""

    def __init__(self, config: ServerConfig, host: ModelHost, defaults: Callable[[], Order], report: Listener) -> None:
        self._socket = _listen(config.host, config.port)
        self.address = _address(self._socket)
        self._routes = Routes(config, host, defaults, report)
        self._uvicorn = uvicorn.Server(
            uvicorn.Config(
                self._routes.app(),
                http=H11Protocol,
                ws="none",
                lifespan="off",
                proxy_headers=False,
                server_header=False,
                timeout_keep_alive=_KEEP_ALIVE_SECONDS,
                timeout_graceful_shutdown=1,
                # An address can hold a prompt, and an error's text can quote speech. Faults go to our own log.
                log_config=None,
                log_level="critical",
                access_log=False,
            )
        )
        self._thread = threading.Thread(target=self._serve, name="server", daemon=True)

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def running(self) -> bool:
        return self._thread.is_alive()

    def start(self) -> None:
        self._thread.start()

    def close(self) -> None:
        """Cancels the requests, whose clients get a 503, and frees the port."""
        self._routes.stop()
        self._uvicorn.should_exit = True
        if self.running:
            self._thread.join(_STOP_SECONDS)
        self._socket.close()

    def _serve(self) -> None:
        asyncio.run(self._uvicorn.serve([self._socket]))


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except PermissionError as error:  # also Windows' answer for a port that it has reserved
        raise OffscribeError(ServerCode.PORT_FORBIDDEN(port=port)) from error
    except (OSError, TypeError) as error:  # the latter for a name that cannot be spelt in DNS
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise OffscribeError(ServerCode.PORT_IN_USE(port=port)) from error
        cause = (getattr(error, "strerror", None) or str(error)).partition(" (while")[0]
        raise OffscribeError(ServerCode.CANNOT_LISTEN(host=host, cause=cause)) from error
    # asyncio sets this only on sockets that it made. Without it, each answer's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _address(listener: socket.socket) -> str:
    """One that works on this computer."""
    host, port = listener.getsockname()[:2]
    if ip_address(host).is_unspecified:
        host = "::1" if ":" in host else "127.0.0.1"
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
