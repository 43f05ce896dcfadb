"""The processor, the GPUs, the disk and the models."""

import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

import psutil

from offscribe_recognizer.core.errors import ModelError
from offscribe_recognizer.diagnostics.checkup.findings import Finding, ok, problem, warning
from offscribe_recognizer.engine.gpu_history import GpuHistory
from offscribe_recognizer.engine.listing import processor_name
from offscribe_recognizer.families.whisper.layouts import read_model
from offscribe_recognizer.models.disk import size_text
from offscribe_recognizer.models.receipt import Receipt
from offscribe_recognizer.models.store import ListedModel, models_folder
from offscribe_recognizer.runtime.cpu import signed_products_saturate, usable_cores, usable_memory
from offscribe_recognizer.runtime.devices import GPU_KINDS, is_installed, list_gpus

_LITTLE_MEMORY, _LITTLE_DISK, _NO_DISK = 10**9, 2 * 10**9, 10**8


def check_processor() -> Iterator[Finding]:
    products = "without" if signed_products_saturate() else "with"
    yield ok("Processor", f"{processor_name()}, {usable_cores()} cores in use, {products} fast int8 products")
    free = usable_memory()
    memory = f"{size_text(free)} free of {size_text(psutil.virtual_memory().total)}"
    remedy = "Close other programs, or use a smaller model or --low_memory."
    yield warning("Memory", f"only {memory}", remedy) if free < _LITTLE_MEMORY else ok("Memory", memory)


def check_gpus(model_dir: Path | None) -> Iterator[Finding]:
    gpus, history = list_gpus(GPU_KINDS), GpuHistory(models_folder(model_dir))
    working = [gpu for gpu in gpus if not gpu.problem and not gpu.software]
    if all(gpu.software for gpu in gpus):
        yield ok("GPU", "none found, so the CPU does the work")
    for gpu in gpus:
        facts = [gpu.name, gpu.memory and size_text(gpu.memory), gpu.driver and f"driver {gpu.driver}"]
        text = f"{gpu.id}, {', '.join(fact for fact in facts if fact)}"
        if gpu.software or (gpu.problem and any(other.name == gpu.name for other in working)):
            yield ok("GPU", f"{text}, is not used: {gpu.problem or 'it is a software adapter'}")
        elif gpu.problem:
            remedy = "Update the graphics driver" if is_installed(gpu.kind) else "Install that to use this GPU"
            yield warning("GPU", f"{text}, cannot be used: {gpu.problem}", f"{remedy}. The CPU works meanwhile.")
        elif failures := history.failures(gpu):
            failed = ", ".join(f"{trial.model} in {trial.precision} ({trial.outcome})" for trial in failures)
            remedy = f"Update the graphics driver, or choose the device {gpu.id} to try it again."
            yield warning("GPU", f"{text}, has failed with {failed}", remedy)
        else:
            yield ok("GPU", text)


def check_disk(purpose: str, folder: Path) -> Finding:
    """A folder that is not there yet is judged by the one in which it would be made."""
    where = f"{purpose} in {folder}"
    try:
        existing = next(path for path in (folder, *folder.parents) if path.exists())
        tempfile.TemporaryFile(dir=existing).close()
        free = shutil.disk_usage(existing).free
    except (OSError, StopIteration) as error:
        reason = getattr(error, "strerror", "its drive is not there")
        return problem("Disk", f"{where}: cannot write ({reason})", "Allow writing there, or choose another folder.")
    if free >= _LITTLE_DISK:
        return ok("Disk", f"{where}: {size_text(free)} free")
    kind = problem if free < _NO_DISK else warning
    return kind(
        "Disk", f"{where}: only {size_text(free)} free", "Free some space, or remove a model that you do not use."
    )


def check_models(models: list[ListedModel]) -> Iterator[Finding]:
    for model in models:
        again = f"Run `offscribe models remove {model.name}`"
        again += f", then `offscribe models get {model.name}`." if model.repository else "."
        if model.folder is None:
            if model.disk_bytes:
                yield warning("Models", f"{model.name} is incomplete, or its folder has gone", again)
        elif flaw := _flaw(model.folder):
            yield problem("Models", f"{model.name}: {flaw}", again)
        else:
            yield ok("Models", f"{model.name} is here, and takes {size_text(model.disk_bytes)}")


def _flaw(folder: Path) -> str | None:
    try:
        read_model(folder)
    except ModelError as error:
        return str(error)
    receipt = Receipt.load(folder)
    damaged = receipt.damaged_files(folder, thorough=True) if receipt else []
    return f"{damaged[0]} is damaged" if damaged else None
