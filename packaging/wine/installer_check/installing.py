"""The steps that install, upgrade and uninstall."""

import hashlib
import shutil
import time
import zipfile

from installer_check.bench import DIST, require, wait_for
from installer_check.using import CLIP, FIRST, SECOND, found, open_window, require_words

_RUN = r"Software\Microsoft\Windows\CurrentVersion\Run"
_ENTRY = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\Offscribe"
_ENVIRONMENT = {"HKCU": "Environment", "HKLM": r"System\CurrentControlSet\Control\Session Manager\Environment"}
_START_MENU = "Microsoft/Windows/Start Menu/Programs/Offscribe.lnk"
# What the user has already: a PATH that is longer than a string of NSIS, a player, and entries where ours go.
_PATH = "%USERPROFILE%\\bin;" + "".join(f"C:\\tools\\{number:04};" for number in range(200))
_CLASSES = {
    r".mp4": "Player.Film",
    r"SystemFileAssociations\.mp3": "Music",
    r"SystemFileAssociations\.wav\shell\edit": "Edit",
}
_STILL_RUNNING = 3


def _fresh(bench):
    computer = bench.computer
    computer.reset()
    computer.run("reg", "add", r"HKCU\Environment", "/v", "Path", "/t", "REG_EXPAND_SZ", "/d", _PATH, "/f")
    for key, value in _CLASSES.items():
        computer.run("reg", "add", rf"HKCU\Software\Classes\{key}", "/ve", "/d", value, "/f")


def _path(bench, hive="HKCU"):
    values = next(iter(bench.computer.registry(rf"{hive}\{_ENVIRONMENT[hive]}").values()))
    return next(value for name, value in values.items() if name.lower() == "path")


def _entry(bench, hive="HKCU"):
    return bench.computer.registry(rf"{hive}\{_ENTRY}").get(_ENTRY)


def _classes(bench):
    keys = bench.computer.registry(r"HKCU\Software\Classes")
    return {key.removeprefix("Software\\Classes\\"): values["@"] for key, values in keys.items() if "@" in values}


def _shortcuts(bench):
    return [path.exists() for path in (bench.profile / "AppData/Roaming" / _START_MENU, _desktop_shortcut(bench))]


def _desktop_shortcut(bench):
    return bench.profile / "Desktop/Offscribe.lnk"


def _contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder): hashlib.sha1(path.read_bytes()).digest() for path in files}


def _require_installed_with_all_options(bench):
    folder, classes = bench.computer.name(bench.program), _classes(bench)
    entry = _entry(bench)
    require(entry and entry["InstallLocation"] == folder, f"Installed apps has {entry}")
    require(f"-{entry['DisplayVersion']}-" in bench.built("setup.exe").name, "Installed apps has the wrong version")
    require(all(_shortcuts(bench)), "a shortcut is missing")
    require(_path(bench) == f"{_PATH};{folder}", f"PATH is {_path(bench)}")
    for kind in ("Directory", r"SystemFileAssociations\.mp4", r"SystemFileAssociations\.wav"):
        require(classes.get(rf"{kind}\shell\Offscribe") == "Transcribe with Offscribe", f"{kind} has no menu item")
    others = {key: value for key, value in classes.items() if r"\shell\Offscribe" not in key}
    require(others == _CLASSES, f"a default program has changed: {others}")


def install(bench):
    _fresh(bench)
    bench.computer.run(bench.built("setup.exe"), "/S", "/DESKTOP=1", "/PATH=1")
    _require_installed_with_all_options(bench)
    require(_contents(bench.source / "dist/Offscribe").items() <= _contents(bench.program).items(), "files differ")
    require(not bench.data.exists(), "the installer made user data")


def _make_older(bench):
    """There is only one build, so it is given an older number and a library that the new one no longer has."""
    bench.computer.run("reg", "add", rf"HKCU\{_ENTRY}", "/v", "DisplayVersion", "/d", "0.0.1", "/f")
    listed, stale = bench.program / "_internal/installed.txt", bench.program / "_internal/stale.dll"
    stale.touch()
    listed.write_bytes("_internal\\stale.dll\r\n".encode("utf-16-le") + listed.read_bytes())
    return stale


def upgrade(bench):
    stale, setup = _make_older(bench), bench.built("setup.exe")
    settings = bench.data / "settings.json"
    settings.write_text('{"version": 1, "language": "en"}')
    library, models = found(bench, SECOND), _contents(bench.data / "models")
    require(library and models, "there is nothing to keep")

    (watched := bench.profile / "Documents/watched").mkdir(exist_ok=True)
    with (bench.work / "watch.log").open("w+") as log:
        bench.computer.start(bench.program / "offscribe.exe", "watch", watched, output=log, errors=log)
        wait_for(lambda: log.seek(0) or log.read(), "the command to start")
    bench.computer.run(setup, "/S", status=_STILL_RUNNING)
    require(stale.exists(), "files were changed under a running command")
    bench.computer.restart()

    window = open_window(bench, bench.program / "offscribe-gui.exe")
    bench.computer.run(setup, "/S")
    require(window.wait(10) == 0, "the window did not close in good order")
    _require_installed_with_all_options(bench)
    require(not stale.exists(), "a file of the older version is left")
    require(found(bench, SECOND) == library, "the library has changed")
    require('"en"' in settings.read_text(), "the settings have changed")
    bench.offscribe("transcribe", bench.recordings("upgraded") / CLIP)
    require(models.items() <= _contents(bench.data / "models").items(), "the models have changed")


def _uninstall(bench, folder):
    """The uninstaller goes on in a copy of itself."""
    bench.computer.run(folder / "uninstall.exe", "/S")
    wait_for(lambda: not (folder / "uninstall.exe").exists(), "the uninstaller")
    time.sleep(2)


def _require_no_trace(bench):
    require(not _entry(bench) and not any(_shortcuts(bench)), "a shortcut or the entry in Installed apps is left")
    require(_path(bench) == _PATH, f"PATH is {_path(bench)}")
    require(_classes(bench) == _CLASSES, f"Explorer's menus have {_classes(bench)}")


def uninstall(bench):
    own = bench.program / "_internal/notes 笔记.txt"
    own.write_text("the user's own")
    data = _contents(bench.data)
    bench.computer.run("reg", "add", rf"HKCU\{_RUN}", "/v", "Offscribe", "/d", "offscribe-gui.exe --tray", "/f")
    _uninstall(bench, bench.program)
    require("Offscribe" not in bench.computer.registry(rf"HKCU\{_RUN}")[_RUN], "it would still start at sign-in")
    left = sorted(bench.program.rglob("*"))
    require(left == [own.parent, own], f"what is left is {left}")
    require(data and _contents(bench.data) == data, "a silent uninstall touched the user's data")
    _require_no_trace(bench)
    shutil.rmtree(bench.program)


def _answer(bench, title, key, picture=None):
    window, *_ = wait_for(lambda: bench.screen.windows(title), title)
    time.sleep(3)
    if picture:
        bench.screen.save(DIST / f"{picture}.png")
    bench.screen.press(window, key)


def wizard(bench):
    """With the keyboard and the default options. The uninstaller is told to delete the user's data."""
    _fresh(bench)
    setup = bench.computer.start(bench.built("setup.exe"))
    _answer(bench, "Offscribe Setup", "Return", "setup")
    _answer(bench, "Offscribe Setup", "Return")
    wait_for(lambda: _shortcuts(bench)[0], "the installer")
    while setup.poll() is None and bench.screen.windows("Offscribe Setup"):
        _answer(bench, "Offscribe Setup", "Return", "setup-finished")
        time.sleep(3)
    wait_for(lambda: bench.screen.windows("^Offscribe$") and any(bench.data.rglob("window.log")), "the window")
    require(_shortcuts(bench) == [True, False] and _path(bench) == _PATH, "an option was on by default")

    recording = bench.recordings("kept") / CLIP
    bench.computer.run(bench.program / "uninstall.exe")
    _answer(bench, "Offscribe Uninstall", "Return")
    _answer(bench, "Offscribe Uninstall$", "alt+y", "uninstall")  # the title of the wizard itself ends in a space
    wait_for(lambda: not bench.program.exists(), "the uninstaller")
    _answer(bench, "Offscribe Uninstall", "Return")
    require(not bench.data.exists() and recording.exists(), "the wrong things were deleted")
    _require_no_trace(bench)


def german(bench):
    """On a German Windows. See the pictures in dist/."""
    _fresh(bench)
    language = {"LC_ALL": "de_DE.UTF-8"}
    setup = bench.computer.start(bench.built("setup.exe"), **language)
    wait_for(lambda: bench.screen.windows("Installation"), "a German wizard", 120)
    time.sleep(3)
    bench.screen.save(DIST / "german-wizard.png")
    bench.computer.restart()
    setup.wait()
    bench.computer.run(bench.built("setup.exe"), "/S", **language)
    verb = _classes(bench)[r"Directory\shell\Offscribe"]
    require(verb != "Transcribe with Offscribe", "Explorer's menu item is in English")
    window = open_window(bench, bench.program / "offscribe-gui.exe", **language)
    time.sleep(15)
    bench.screen.save(DIST / "german-window.png")
    bench.offscribe("--offscribe-setup", "close")
    require(window.wait(120) == 0, f"the window ended with {window.returncode}")


def all_users(bench):
    _fresh(bench)
    drive, path = bench.computer.prefix / "drive_c", _path(bench, "HKLM")
    folder, shortcut = drive / "Program Files/Offscribe", drive / "ProgramData" / _START_MENU
    bench.computer.run(bench.built("setup.exe"), "/S", "/ALLUSERS", "/PATH=1", "/MENU=0")
    require(_entry(bench, "HKLM") and shortcut.exists(), "it is not installed for all users")
    require(_path(bench, "HKLM") == f"{path};{bench.computer.name(folder)}", "it is not on the computer's PATH")
    require(not bench.computer.registry(r"HKLM\Software\Classes\Directory\shell\Offscribe"), "/MENU=0 was ignored")
    require(bench.computer.run(folder / "offscribe.exe", "--version")[0].startswith("offscribe "), "it does not run")
    _require_no_trace(bench)
    _uninstall(bench, folder)
    require(not (folder.exists() or shortcut.exists() or _entry(bench, "HKLM")), "something is left")
    require(_path(bench, "HKLM") == path, "the computer's PATH has changed")


def portable(bench):
    _fresh(bench)
    stick = bench.computer.prefix / "drive_c/Флешка ü"
    with zipfile.ZipFile(bench.built("portable.zip")) as archive:
        archive.extractall(stick)
    recording = bench.recordings("portable") / CLIP
    bench.computer.run(stick / "Offscribe/offscribe.exe", "transcribe", recording)
    require_words(recording.with_suffix(".txt").read_text("utf-8-sig"), FIRST)
    hits = bench.computer.run(stick / "Offscribe/offscribe.exe", "search", FIRST)[0]
    require(CLIP in hits and (stick / "Offscribe/data/models/graphs").exists(), "its data is not beside it")
    require(not bench.data.exists(), "it wrote into the user's profile")
