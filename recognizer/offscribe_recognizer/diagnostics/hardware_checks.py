"""`doctor`'s checks of the processor, the memory, the GPUs and the disk."""

import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

import psutil

from offscribe_recognizer.core.errors import CoreCode, Message
from offscribe_recognizer.diagnostics.findings import Finding, ok, problem, warning
from offscribe_recognizer.diagnostics.messages import DoctorCode, RemedyCode
from offscribe_recognizer.engine.fallback import GpuHistory
from offscribe_recognizer.engine.listing import processor_name
from offscribe_recognizer.models.disk import size_text
from offscribe_recognizer.models.store import models_folder
from offscribe_recognizer.runtime.cpu import lacks_vnni, usable_cores, usable_memory
from offscribe_recognizer.runtime.devices import GPU_KINDS, Gpu, is_installed, list_gpus
from offscribe_recognizer.runtime.kernels import instruction_set

_LITTLE_MEMORY, _LITTLE_DISK, _NO_DISK = 10**9, 2 * 10**9, 10**8


def check_processor() -> Iterator[Finding]:
    code = DoctorCode.SLOW_PROCESSOR if lacks_vnni() else DoctorCode.FAST_PROCESSOR
    yield ok("Processor", code(name=f"{processor_name()} ({instruction_set()})", cores=usable_cores()))
    free = usable_memory()
    sizes = {"free": size_text(free), "total": size_text(psutil.virtual_memory().total)}
    if free < _LITTLE_MEMORY:
        yield warning("Memory", DoctorCode.LITTLE_MEMORY(**sizes), RemedyCode.FREE_MEMORY())
    else:
        yield ok("Memory", DoctorCode.MEMORY(**sizes))


def check_gpus(model_dir: Path | None) -> Iterator[Finding]:
    gpus, history = list_gpus(GPU_KINDS), GpuHistory(models_folder(model_dir))
    working = {gpu.name for gpu in gpus if not gpu.problem and not gpu.software}
    if all(gpu.software for gpu in gpus):
        yield ok("GPU", DoctorCode.NO_GPU())
    for gpu in gpus:
        title = _gpu_title(gpu)
        if gpu.problem and (gpu.software or gpu.name in working):  # the latter works through another provider
            yield ok("GPU", DoctorCode.GPU_NOT_USED(gpu=title, problem=gpu.problem))
        elif gpu.software:
            yield ok("GPU", DoctorCode.GPU_IS_SOFTWARE(gpu=title))
        elif gpu.problem:
            remedy = RemedyCode.UPDATE_DRIVER() if is_installed(gpu.kind) else RemedyCode.INSTALL_PROVIDER()
            yield warning("GPU", DoctorCode.GPU_UNUSABLE(gpu=title, problem=gpu.problem), remedy)
        elif records := history.failures(gpu):
            failures = [DoctorCode.GPU_FAILURE(**vars(record)) for record in records]
            text = DoctorCode.GPU_HAS_FAILED(gpu=title, failures=_joined(*failures))
            yield warning("GPU", text, RemedyCode.RETRY_GPU(device=gpu.id))
        else:
            yield ok("GPU", title)


def _gpu_title(gpu: Gpu) -> Message:
    facts = [gpu.id, gpu.name, size_text(gpu.memory) if gpu.memory else ""]
    title = CoreCode.VERBATIM(text=", ".join(filter(None, facts)))
    return _joined(title, DoctorCode.DRIVER(version=gpu.driver)) if gpu.driver else title


def _joined(first: Message, *rest: Message) -> Message:
    return DoctorCode.LIST(first=first, rest=_joined(*rest)) if rest else first


def check_disk(purpose: DoctorCode, folder: Path) -> Finding:
    """A folder that is not there yet is judged by the one in which it would be made."""
    where = purpose(folder=folder)
    try:
        existing = next(path for path in (folder, *folder.parents) if path.exists())
        tempfile.TemporaryFile(dir=existing).close()
        free = shutil.disk_usage(existing).free
    except StopIteration:
        return problem("Disk", DoctorCode.NO_DRIVE(where=where), RemedyCode.ALLOW_WRITING())
    except OSError as error:
        return problem("Disk", DoctorCode.UNWRITABLE(where=where, cause=error.strerror), RemedyCode.ALLOW_WRITING())
    if free >= _LITTLE_DISK:
        return ok("Disk", DoctorCode.DISK(where=where, free=size_text(free)))
    level = problem if free < _NO_DISK else warning
    return level("Disk", DoctorCode.LITTLE_DISK(where=where, free=size_text(free)), RemedyCode.FREE_DISK())
