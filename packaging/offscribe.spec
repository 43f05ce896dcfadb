# The two programs, in one folder that they share. packaging/build.py runs this; see docs/internals/installer.md.
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files

HERE = Path(SPECPATH)
sys.path[:0] = [str(HERE), str(HERE.parent / "app"), str(HERE.parent / "recognizer")]

from building import contents, licences, looks
from building.layout import BUILD, FOLDER, LICENCES, SOURCE_ROOTS
from building.libraries import verify
from building.model import make_model
from building.stand_ins import replace_gpl_encoders

analysis = Analysis(
    [str(HERE / "frozen/launcher.py")],
    pathex=[*SOURCE_ROOTS, str(HERE / "frozen")],
    hiddenimports=contents.own_modules(),
    datas=[*contents.own_data(), *collect_data_files("budoux"), *collect_data_files("soundcard"), *collect_data_files("hunspell", includes=["dictionaries/*"])],
    excludes=contents.EXCLUDED_MODULES,
)
files = replace_gpl_encoders(contents.needed([*analysis.binaries, *analysis.datas]), BUILD / "stand-ins")
distributions = licences.distributions_of([*analysis.pure, *files])
modules = PYZ(analysis.pure)
icon = looks.write_icon(BUILD / "offscribe.ico")


def program(name, description, console):
    return EXE(
        modules,
        analysis.scripts,
        [] if console else [("X windowed", None, "OPTION")],
        name=name,
        console=console,
        exclude_binaries=True,
        upx=False,
        icon=str(icon),
        version=looks.version_resource(name, description),
        manifest=(HERE / "frozen/offscribe.manifest").read_text(encoding="utf-8"),
    )


COLLECT(
    program("offscribe-gui", "Offscribe", console=False),
    program("offscribe", "Offscribe command line", console=True),
    files,
    make_model(BUILD),
    licences.metadata_of(distributions),
    name=FOLDER.name,
    upx=False,
)
bundle = Path(DISTPATH) / FOLDER.name
(bundle / LICENCES).write_text(licences.whole_text(distributions), encoding="utf-8")
verify(bundle)
