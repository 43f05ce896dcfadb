"""Whom the server answers. All of it is decided from the headers, before any of the body is read."""

import re
from secrets import compare_digest

from starlette.datastructures import Headers
from starlette.middleware.cors import CORSMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

from offscribe_app.server.config import ServerCode, ServerConfig, is_address, is_loopback
from offscribe_app.server.errors import ApiError
from offscribe_recognizer.core.progress import Listener

_HOST = re.compile(r"(?:\[([^]]+)\]|([^:]+))(?::\d*)?")


class Guard:
    """Any web page can make its visitor's browser post to a loopback address, and needs no permission for that."""

    def __init__(self, app: ASGIApp, config: ServerConfig, report: Listener) -> None:
        self._app, self._config, self._report = app, config, report
        # A browser's preflight never carries the key, so it is answered first.
        self._with_cors = CORSMiddleware(
            self._with_key, config.origins, ("GET", "POST"), ("*",), allow_private_network=True, expose_headers=("*",)
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if refusal := refusal_of(Headers(scope=scope), self._config):
            self._report(refusal.notice)  # a browser hides the answer from its user
            await refusal.response()(scope, receive, send)
        else:
            await self._with_cors(scope, receive, send)

    async def _with_key(self, scope: Scope, receive: Receive, send: Send) -> None:
        key = self._config.api_key
        scheme, _, given = Headers(scope=scope).get("authorization", "").partition(" ")
        matches = key and scheme.lower() == "bearer" and compare_digest(given.strip().encode("latin-1"), key.encode())
        if key is None or matches or scope["path"] == "/health":
            await self._app(scope, receive, send)
        else:
            message = "The API key is missing or wrong: give the one that the Offscribe server was started with."
            refusal = ApiError(401, "invalid_api_key", message, headers={"WWW-Authenticate": "Bearer"})
            await refusal.response()(scope, receive, send)


def refusal_of(headers: Headers, config: ServerConfig) -> ApiError | None:
    host, origin = _host_name(headers.get("host", "")), headers.get("origin")
    if not _is_our_name(host, config):
        return ApiError(403, "host_not_allowed", ServerCode.HOST_REFUSED(host=host))
    if origin is not None and origin not in config.origins:
        return ApiError(403, "origin_not_allowed", ServerCode.ORIGIN_REFUSED(origin=origin))
    return None


def _host_name(header: str) -> str:
    found = _HOST.fullmatch(header.lower())
    return (found[1] or found[2]) if found else header


def _is_our_name(name: str, config: ServerConfig) -> bool:
    """A page can point its own name at this computer (DNS rebinding). It cannot fake an address or know a key."""
    if is_loopback(name) or name in map(_host_name, (config.host, *config.host_names)):
        return True
    return not is_loopback(config.host) and (config.api_key is not None or is_address(name))
