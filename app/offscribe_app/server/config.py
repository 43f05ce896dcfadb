"""Where the server listens, whom it answers, and its limits. `--help` and the window's start import this alone."""

import re
from dataclasses import dataclass, field
from ipaddress import ip_address

from offscribe_recognizer.core.errors import Code, UsageError

DEFAULT_PORT = 8178
MAX_PORT = 65_535

_ORIGIN = re.compile(r"[a-z][a-z0-9+.-]*://[^/*\s]+|null")


class ServerCode(Code):
    PORT_IN_USE = "Port {port} is in use, perhaps by another Offscribe: close that program, or choose another port."
    PORT_FORBIDDEN = "The system does not let Offscribe use port {port}: choose another port."
    BAD_PORT = "{port} is not a port: choose a number up to {highest}."
    CANNOT_LISTEN = "Cannot listen on {host} ({cause}): give an address of this computer."
    BAD_ORIGIN = "{origin!r} is not an origin: write it like app://obsidian.md or http://localhost:3000, with no path."

    HOST_REFUSED = "A request for the name {host!r:.100} was refused: use 127.0.0.1, or allow it with --allow_host."
    ORIGIN_REFUSED = "A request from {origin!r:.100} was refused: if you trust it, allow it with --allow_origin."
    REQUEST_FAILED = "A request failed: {cause}"
    REQUEST_FAULT = "A request failed with an unexpected error: see faults.log in the log folder."


@dataclass(frozen=True, kw_only=True)
class ServerConfig:
    host: str = "127.0.0.1"
    port: int = DEFAULT_PORT  # 0 takes any that is free
    api_key: str | None = field(default=None, repr=False)
    origins: tuple[str, ...] = ()  # the web pages and apps whose browser may call
    host_names: tuple[str, ...] = ()  # other names by which clients reach this computer
    max_megabytes: float = 4000
    max_hours: float = 24
    max_requests: int = 64  # that are being uploaded, waiting or running

    def __post_init__(self) -> None:
        if not 0 <= self.port <= MAX_PORT:
            raise UsageError(ServerCode.BAD_PORT(port=self.port, highest=MAX_PORT))
        object.__setattr__(self, "origins", tuple(origin.strip().lower().removesuffix("/") for origin in self.origins))
        if wrong := [origin for origin in self.origins if not _ORIGIN.fullmatch(origin)]:
            raise UsageError(ServerCode.BAD_ORIGIN(origin=wrong[0]))


def is_loopback(host: str) -> bool:
    """By its spelling. Asking DNS would let whoever owns the name decide."""
    return host.lower() == "localhost" or (is_address(host) and ip_address(host).is_loopback)


def is_address(host: str) -> bool:
    try:
        ip_address(host)
    except ValueError:
        return False
    return True
