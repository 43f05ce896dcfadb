"""The model that comes with the installer."""

import shutil
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file, save_file

from building.layout import BuildError, Entry
from offscribe_recognizer.models.disk import Receipt
from offscribe_recognizer.models.files import WEIGHTS, checked_files
from offscribe_recognizer.models.store import fetch_model

BUNDLED = "base"


def make_model(build: Path) -> list[Entry]:
    """Downloads it once, into `build`."""
    source = fetch_model(BUNDLED, build / "downloads").folder
    target = build / "model"
    halve(source, target)
    return [(str(Path("assets/models", source.name, file.name)), str(file), "DATA") for file in target.iterdir()]


def halve(source: Path, target: Path) -> None:
    """OpenAI's weights were fp16 before the hub stored them as fp32, so nothing is lost and the revision holds."""
    receipt = Receipt.load(source)
    if not receipt:
        raise BuildError(f"{source} was not downloaded by Offscribe: delete it and build again.")
    shutil.rmtree(target, ignore_errors=True)
    target.mkdir(parents=True)
    files = checked_files(source)
    for file in set(files) - {WEIGHTS}:
        shutil.copyfile(source / file, target / file)
    weights = load_file(source / WEIGHTS)
    halves = {name: tensor.astype(np.float16) for name, tensor in weights.items()}
    if changed := [name for name, half in halves.items() if not np.array_equal(half, weights[name])]:
        raise BuildError(f"{source}: fp16 would change {changed[0]}.")
    save_file(halves, target / WEIGHTS, metadata={"format": "pt"})
    # With a receipt, the program notices damage, and keeps its graphs when an upgrade changes the files' dates.
    sizes = {file: (target / file).stat().st_size for file in files}
    Receipt(receipt.repository, receipt.revision, sizes).stamped(target).save(target)
