"""`transcribe --dry_run` and `--list_tracks`, which change nothing."""

from dataclasses import asdict
from pathlib import Path

from offscribe_app.cli.outcomes import about, print_json, print_status_line, shown
from offscribe_app.cli.session import REMEDY
from offscribe_app.cli.terminal import plain, say
from offscribe_app.library import Library
from offscribe_app.library.library import library_file
from offscribe_app.library.paths import shortened
from offscribe_app.library.recipe import Recipe
from offscribe_app.services.exports import Exporter
from offscribe_app.services.orders import MediaFile, Order
from offscribe_app.services.worker import model_name, recipe_for
from offscribe_recognizer.audio import reading
from offscribe_recognizer.audio.reading.problems import system_cause
from offscribe_recognizer.core.errors import AudioError
from offscribe_recognizer.core.languages import LANGUAGES

_PLANS = {"transcribe": "would be transcribed", "export": "would be written from the library", "skipped": "up to date"}


def dry_run(sources: list[MediaFile], order: Order, *, keeps: bool, json: bool) -> int:
    """Opens no recording, so one that has moved counts as new."""
    recipe, failures = recipe_for(order, model_name(order.setup)), 0
    taken: set[tuple[Path, str]] = set()
    with Library.open() if keeps and library_file().exists() else Library.in_memory() as library:
        for source in sources:
            status, outputs, error = _plan(library, source, order, recipe, taken)
            failures += error is not None
            if json:
                print_status_line(source.path, status, outputs, error=error)
            elif error:
                say(error)
            else:
                files = f": {', '.join(map(shown, outputs))}" if outputs else ""
                print(plain(about(source.path, _PLANS[status] + files)))
    return int(failures > 0)


def _plan(
    library: Library, source: MediaFile, order: Order, recipe: Recipe, taken: set[tuple[Path, str]]
) -> tuple[str, list[Path], str | None]:
    try:
        fingerprint = library.files.known(source.path, source.path.stat()) or ""
    except OSError as error:
        return "failed", [], about(source.path, system_cause(error))
    entry = library.transcripts.find(fingerprint, recipe)
    entry = entry if entry and entry.complete else None
    if not order.export:
        return "export" if entry else "transcribe", [], None
    exporter, task = Exporter(library, REMEDY), order.options.task
    if not entry and (problem := exporter.foresee(source, fingerprint, task, order.export)):
        return "failed", [], about(source.path, problem)
    outputs, current = exporter.plan(source, entry, task, order.export, taken)
    return "skipped" if current else "export" if entry else "transcribe", outputs, None


def list_tracks(sources: list[MediaFile], *, json: bool) -> int:
    failures = 0
    for source in sources:
        try:
            tracks, error = reading.list_tracks(source.path), None
        except AudioError as problem:
            tracks, error = [], about(source.path, str(problem))
            failures += 1
            say(error)
        if json:
            print_json({"path": shortened(source.path), "tracks": list(map(asdict, tracks)), "error": error})
        elif tracks:
            print(plain(shown(source.path)), *(plain(f"  {_described(track)}") for track in tracks), sep="\n")
    return int(failures > 0)


def _described(track: reading.AudioTrack) -> str:
    language = LANGUAGES.get(track.language or "", track.language)
    channels = {1: "mono", 2: "stereo"}.get(track.channels, f"{track.channels} channels")
    parts = (language, track.title and f'"{track.title}"', track.codec, channels, f"{track.rate} Hz")
    return f"{track.number}: {', '.join(filter(None, parts))}{' (default)' if track.is_default else ''}"
