"""The door: all checks, in order. It downloads nothing."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from pathlib import Path

from offscribe_recognizer.core.errors import Cancelled, ModelError
from offscribe_recognizer.core.options import Setup
from offscribe_recognizer.diagnostics.checkup.findings import Finding, anonymous, ok, problem, warning
from offscribe_recognizer.diagnostics.checkup.installation import REINSTALL, check_installation, check_runtime
from offscribe_recognizer.diagnostics.watcher import Watcher

Check = Callable[[], Iterable[Finding]]


def examine(setup: Setup, watcher: Watcher, folders: Mapping[str, Path], microphone: Check) -> list[Finding]:
    """`folders` are the caller's own, by purpose."""
    checks: dict[str, Check] = {
        "Installation": check_installation,
        "Runtime": check_runtime,
        "Processor": partial(_hardware, setup),
        "Microphone": microphone,
        "Disk": partial(_disks, setup, folders),
        "Models": partial(_models, setup, watcher),
    }
    findings: list[Finding] = []
    for topic, check in checks.items():
        watcher.check()
        watcher.step(f"Checking the {topic.lower()}", None)
        try:
            findings.extend(check())
        except Cancelled:
            raise
        except Exception as error:  # a broken installation is what this is for, so the other checks go on
            findings.append(problem(topic, f"cannot be checked ({type(error).__name__}: {error})", REINSTALL))
    return [anonymous(finding) for finding in findings]


# These import what they need themselves, because it may be what is broken.


def _hardware(setup: Setup) -> Iterator[Finding]:
    from offscribe_recognizer.diagnostics.checkup.computer import check_gpus, check_processor

    yield from check_processor()
    yield from check_gpus(setup.model_dir)


def _disks(setup: Setup, folders: Mapping[str, Path]) -> Iterator[Finding]:
    from offscribe_recognizer.diagnostics.checkup.computer import check_disk
    from offscribe_recognizer.models.store import models_folder

    for purpose, folder in {"models": models_folder(setup.model_dir), **folders}.items():
        yield check_disk(purpose, folder)


def _models(setup: Setup, watcher: Watcher) -> Iterator[Finding]:
    from offscribe_recognizer.diagnostics.checkup.computer import check_models
    from offscribe_recognizer.diagnostics.checkup.sample import SampleRuns
    from offscribe_recognizer.engine.opening import open_on
    from offscribe_recognizer.engine.tunings import tuning_for
    from offscribe_recognizer.models.store import canonical_name, default_model, fetch_model, list_models
    from offscribe_recognizer.runtime.devices import list_gpus

    whole = []
    try:
        here = [model for model in list_models(setup.model_dir) if model.installed or model.disk_bytes]
        for listed, finding in zip(here, check_models(here), strict=True):
            whole += [listed.name] if finding.level == "ok" else []
            yield finding
        chosen = canonical_name(setup.model or default_model(setup.model_dir))
        if chosen not in whole and not Path(chosen).is_absolute():
            if setup.model or not whole:
                remedy = f"Run `offscribe models get {chosen}`, or transcribe something while you are online."
                yield warning("Models", f"{chosen}, the model in use, is not ready on this computer", remedy)
            if not whole:
                return
            chosen = whole[0]
        model = fetch_model(chosen, setup.model_dir)
    except ModelError as error:
        yield problem("Models", str(error), "Choose another model or models folder.")
        return
    if tuning := tuning_for(model, setup):
        yield ok("Models", f"{model.name} is tuned to {tuning.gpu or 'the CPU'} in {tuning.precision}")
    gpus = [gpu for gpu in list_gpus() if not gpu.problem]
    yield from SampleRuns(model, setup, partial(open_on, model), watcher).check(gpus)
