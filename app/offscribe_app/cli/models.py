"""`offscribe models`."""

import argparse
from dataclasses import asdict, replace
from pathlib import Path
from typing import TYPE_CHECKING

from offscribe_app.cli.flags import add_setup_flags, setup_from, user_path
from offscribe_app.cli.terminal import ProgressDisplay, plain, print_json, say
from offscribe_recognizer.core.errors import ModelError
from offscribe_recognizer.models.catalogue import AUTO, ModelPurpose, named_model, purpose_of

if TYPE_CHECKING:
    from offscribe_recognizer.models.store import ListedModel

_MODEL = "a name, a Hugging Face id or a folder"
_TRIM = (
    "Prepare a model for the processor, and delete the weights that were downloaded for that. It goes on working "
    "offline. A graphics card, another precision, tune, inspect, export, or an update that prepares it anew needs the "
    "download again, which 'offscribe models get' fetches."
)


def configure(parser: argparse.ArgumentParser) -> None:
    _add_shared_flags(parser)
    actions = parser.add_subparsers(dest="action", title="actions", metavar="list|get|trim|remove|export")
    listing = actions.add_parser("list", help="show the models, and which are on this computer (the default)")
    getting = actions.add_parser("get", help="download and prepare models, so that they work offline")
    getting.add_argument("words", nargs="*", metavar="MODEL", help=f"{_MODEL} (default: the model in use)")
    add_setup_flags(getting)
    getting.add_argument("--json", action="store_true", help="print JSON")
    trimming = actions.add_parser("trim", help="free most of a model's disk space", description=_TRIM)
    trimming.add_argument("words", nargs="+", metavar="MODEL", help="a downloaded model")
    removing = actions.add_parser("remove", help="delete downloaded models; of your own folder, only its graphs")
    removing.add_argument("words", nargs="+", metavar="MODEL", help=_MODEL)
    exporting = actions.add_parser("export", help="write a model in another program's format")
    exporting.add_argument("name", metavar="MODEL", help=_MODEL)
    exporting.add_argument("--format", type=str.lower, choices=["sherpa-onnx"], default="sherpa-onnx")
    exporting.add_argument("-o", "--output_dir", type=user_path, metavar="DIR", required=True, help="where to write")
    exporting.add_argument("--overwrite", action="store_true", help="replace files of the same names")
    for action in (listing, trimming, removing, exporting):
        _add_shared_flags(action)
    # An action's defaults would otherwise erase the same flags typed before it.
    for action in (listing, getting, trimming, removing, exporting):
        for flag in action._actions:
            if flag.dest in ("json", "model_dir"):
                flag.default = argparse.SUPPRESS


def _add_shared_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--model_dir", type=user_path, metavar="DIR", help="where models are kept")
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(arguments: argparse.Namespace) -> int:
    actions = {"get": _get, "trim": _trim, "remove": _remove, "export": _export}
    return actions.get(arguments.action, _list)(arguments)


def _list(arguments: argparse.Namespace) -> int:
    from offscribe_recognizer.models.store import canonical_name, default_model, list_models, models_folder

    setup = setup_from(arguments)
    try:
        default = canonical_name(setup.model) if setup.model else default_model(setup.model_dir)
    except ModelError:  # the saved choice is a folder that has gone
        default = str(setup.model)
    models, folder = list_models(setup.model_dir, None), models_folder(setup.model_dir)
    if arguments.json:
        rows: dict[ModelPurpose, list[object]] = {purpose: [] for purpose in ModelPurpose}
        for row in map(asdict, models):
            rows[row.pop("purpose")].append(row)
        listed = {"models": rows[ModelPurpose.SPEECH], "speaker_models": rows[ModelPurpose.SPEAKERS][0]}
        print_json({"folder": folder, "default": default, **listed}, indent=2)
    else:
        print(_table(models, default))
        usual = "Without --model, the best one here is taken" if default == AUTO else "* is used without --model"
        print(f"\n{usual}. Models are kept in {plain(str(folder))}")
        print("A model takes more space than its download once it is prepared; 'offscribe models trim' frees most.")
        print(*(model.credit for model in models if model.credit), sep="\n")
    return 0


def _table(models: list["ListedModel"], default: str) -> str:
    from offscribe_recognizer.models.disk import size_text

    rows = [("  Model", "Download", "On this computer", "Good for")]
    for model in models:
        here = "yes" if model.installed else "incomplete" if model.disk_bytes else "no"
        here = "trimmed" if model.installed and model.weights_freed else here
        rows.append(
            (
                ("* " if model.name == default else "  ") + plain(model.name),
                size_text(model.download_bytes) if model.download_bytes else "",
                f"{here}, {size_text(model.disk_bytes)}" if model.disk_bytes else here,
                model.good_for,
            )
        )
    name_width = max(len(row[0]) for row in rows if len(row[0]) <= 24)
    here_width = max(len(row[2]) for row in rows)
    lines = []
    for name, size, here, good_for in rows:
        label = name.ljust(name_width) if len(name) <= name_width else f"{name}\n{'':{name_width}}"
        lines.append(f"{label}  {size:>8}  {here:{here_width}}  {good_for}")
    return "\n".join(lines)


def _get(arguments: argparse.Namespace) -> int:
    from offscribe_recognizer.models.store import canonical_name, fetch_model
    from offscribe_recognizer.pipeline.pipeline import prepare_model

    setup = setup_from(arguments)
    asked = [*arguments.words, *([arguments.model] if arguments.model else [])] or [setup.model]
    purposes = {name: purpose_of(name or "") for name in asked}
    wanted = {  # a misspelt name stops this before any download
        canonical_name(name) if name is not None and purpose is ModelPurpose.SPEECH else name: purpose
        for name, purpose in purposes.items()
    }
    ready = []
    for name, purpose in wanted.items():
        try:
            with ProgressDisplay() as display:
                if purpose is ModelPurpose.SPEECH:
                    prepare_model(replace(setup, model=name), display)
                model = fetch_model(name, setup.model_dir, display, purpose)
        except ModelError as error:
            say(str(error))
            continue
        ready.append({"name": model.name, "revision": model.revision or None, "folder": model.folder})
        say(f"{model.name} is ready, and works offline.")
    if arguments.json:
        print_json({"models": ready}, indent=2)
    return int(len(ready) < len(wanted))


def _trim(arguments: argparse.Namespace) -> int:
    from offscribe_recognizer.models.disk import size_text
    from offscribe_recognizer.pipeline.pipeline import trim_model

    setup, trimmed = setup_from(arguments), []
    for name in arguments.words:
        try:
            with ProgressDisplay() as display:
                freed = trim_model(replace(setup, model=name), display)
        except ModelError as error:
            say(str(error))
            continue
        trimmed.append({"name": name, "freed_bytes": freed})
        say(f"Freed {size_text(freed)}. {name} works offline on the processor; for anything else, get it again.")
    if arguments.json:
        print_json({"models": trimmed}, indent=2)
    return int(len(trimmed) < len(arguments.words))


def _remove(arguments: argparse.Namespace) -> int:
    from offscribe_recognizer.models.disk import size_text
    from offscribe_recognizer.models.store import remove_model

    model_dir = setup_from(arguments).model_dir
    removed = []
    for name in arguments.words:
        is_folder = not named_model(name, purpose_of(name)) and Path(name).is_dir()
        try:
            freed = remove_model(name, model_dir)
        except ModelError as error:
            say(str(error))
            continue
        removed.append({"name": name, "freed_bytes": freed})
        what = f"the graphs of {name} and left the folder itself" if is_folder else name
        say(f"Removed {what}; {size_text(freed)} freed.")
    if arguments.json:
        print_json({"models": removed}, indent=2)
    return int(len(removed) < len(arguments.words))


def _export(arguments: argparse.Namespace) -> int:
    from offscribe_recognizer.families import open_model
    from offscribe_recognizer.models.store import fetch_model

    with ProgressDisplay() as display:
        model = fetch_model(arguments.name, setup_from(arguments).model_dir, display)
        files = open_model(model).export(arguments.output_dir, display, overwrite=arguments.overwrite)
    if arguments.json:
        print_json({"model": model.name, "files": files}, indent=2)
    else:
        print("\n".join(plain(str(file)) for file in files))
    return 0
