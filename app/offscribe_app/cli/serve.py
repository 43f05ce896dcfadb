"""`offscribe serve`."""

import argparse
import math
import os
import signal
import sys
import time
from typing import TYPE_CHECKING

from offscribe_app.cli.flags import add_option_flags, add_setup_flags, checked_setup, options_from, user_path
from offscribe_app.cli.terminal import ProgressDisplay, say
from offscribe_app.server.config import ServerConfig, is_loopback
from offscribe_recognizer.core.errors import OffscribeError, UsageError

if TYPE_CHECKING:
    from offscribe_app.services.jobs import Order

_KEY_VARIABLE = "OFFSCRIBE_API_KEY"
_LIMITS = {
    "max_megabytes": (float, "the size of an upload"),
    "max_hours": (float, "the length of a recording"),
    "max_requests": (int, "requests at once, with those that wait"),
}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s [options]"
    parser.epilog = "The recognition flags are the defaults, for requests that do not choose. Ctrl+C stops the server."
    usual = ServerConfig()
    add = parser.add_argument_group("who may call").add_argument
    add("--host", default=usual.host, help="the address to listen on (default: %(default)s, this computer only)")
    add("--port", type=int, default=usual.port, help="0 takes any that is free (default: %(default)s)")
    add("--api_key", metavar="KEY", help=f"the key that clients must send; or set {_KEY_VARIABLE}")
    add("--no_api_key", action="store_true", help="answer other computers without a key, for clients such as Bazarr")
    about = "answer this web page or app, such as app://obsidian.md"
    add("--allow_origin", action="append", default=[], metavar="ORIGIN", help=about)
    about = "also answer to this name, such as host.docker.internal"
    add("--allow_host", action="append", default=[], metavar="NAME", help=about)
    add = parser.add_argument_group("limits").add_argument
    for name, (kind, about) in _LIMITS.items():
        add(f"--{name}", type=kind, default=getattr(usual, name), metavar="N", help=f"{about} (default: %(default)s)")
    add_option_flags(parser)
    add_setup_flags(parser)
    about = "for diarized_json: a folder with segmentation.onnx and embedding.onnx"
    parser.add_argument("--speaker_models", type=user_path, metavar="DIR", help=about)


def run(arguments: argparse.Namespace) -> int:
    config, order = _config(arguments), _order(arguments)

    from offscribe_app.server.running import AudioServer
    from offscribe_app.services.model_host import ModelHost, model_name
    from offscribe_app.services.one_off import load_for_requests
    from offscribe_recognizer.core.progress import Monitor

    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))  # how a service manager asks it to stop
    notices = ProgressDisplay(repeats=False)
    with (
        ModelHost() as host,
        AudioServer(config, host, lambda: order, notices) as server,
    ):
        with notices:
            load_for_requests(host, order.setup, order.options, Monitor(notices))
        server.start()
        reach = "this computer only" if is_loopback(config.host) else "other computers too"
        say(f"Serving the model {model_name(order.setup)} at {server.address}/v1 for {reach}. Ctrl+C stops.")
        while server.running:
            time.sleep(1)
    raise OffscribeError("The server stopped by itself: start it again.")


def _config(arguments: argparse.Namespace) -> ServerConfig:
    if arguments.no_api_key and arguments.api_key is not None:
        raise UsageError("Give either --api_key or --no_api_key.")
    key = arguments.api_key
    if key is None and not arguments.no_api_key:
        key = os.environ.get(_KEY_VARIABLE) or None
    if key is not None and not (key.strip() and key.isascii() and key.isprintable()):
        raise UsageError("The API key must be letters, digits or punctuation in ASCII, which every client can send.")
    if not (is_loopback(arguments.host) or key or arguments.no_api_key):
        raise UsageError(
            f"Other computers could use the server at {arguments.host!r}: give --api_key KEY, "
            "or --no_api_key if your client cannot send one."
        )
    limits = {name: getattr(arguments, name) for name in _LIMITS}
    if wrong := [name for name, limit in limits.items() if not 0 < limit < math.inf]:
        raise UsageError(f"--{wrong[0]} must be more than 0.")
    return ServerConfig(
        host=arguments.host.strip("[]"),
        port=arguments.port,
        api_key=key and key.strip(),
        origins=tuple(arguments.allow_origin),
        host_names=tuple(arguments.allow_host),
        **limits,
    )


def _order(arguments: argparse.Namespace) -> "Order":
    from offscribe_app.services.jobs import Order

    if arguments.task != "transcribe":
        raise UsageError("A request's route decides the task: use /v1/audio/translations instead of --task.")
    return Order(checked_setup(arguments), options_from(arguments))
