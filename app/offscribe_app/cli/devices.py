"""`offscribe devices`: what can run the model, and why the rest cannot."""

import argparse
from dataclasses import asdict
from typing import TYPE_CHECKING

from offscribe_app.cli.flags import setup_from, user_path
from offscribe_app.cli.terminal import plain, print_json

if TYPE_CHECKING:
    from offscribe_recognizer.engine.listing import ListedDevice


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the list as JSON")
    parser.add_argument("--model_dir", type=user_path, metavar="DIR", help="where models are kept")


def run(arguments: argparse.Namespace) -> int:
    from offscribe_recognizer.engine.listing import list_devices

    devices = list_devices(setup_from(arguments).model_dir)
    if arguments.json:
        print_json({"devices": [asdict(device) for device in devices]}, indent=2)
        return 0
    rows = [("Device", "Name", "Provider", "Memory", "Status"), *map(_row, devices)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(map(str.ljust, row, widths)).rstrip())
    return 0


def _row(device: "ListedDevice") -> tuple[str, ...]:
    status = "unusable" if not device.usable else "ready, chosen by auto" if device.automatic else "ready"
    memory = f"{device.memory_bytes / 2**30:.1f} GB" if device.memory_bytes else "-"
    cells = device.device, device.name or "-", device.provider, memory, "; ".join([status, *device.notes])
    return tuple(map(plain, cells))
