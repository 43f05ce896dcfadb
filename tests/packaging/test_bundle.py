import sys
from importlib import metadata
from pathlib import Path

import numpy as np
import pefile
import pytest
from building import contents, libraries, licences
from building.layout import BuildError, version_numbers
from building.model import halve
from building.packing import installed_list
from building.signing import sign_all
from building.stand_ins import empty_library

from offscribe_recognizer.families.whisper.checkpoint import Checkpoint
from offscribe_recognizer.models.disk import Receipt
from offscribe_recognizer.models.store import fetch_model

RUNTIME = "onnxruntime/capi/onnxruntime_pybind11_state.pyd"
WHOLE = {
    RUNTIME: ["kernel32.dll", "msvcp140.dll", "directml.dll"],
    "onnxruntime/capi/DirectML.dll": ["d3d12.dll", "api-ms-win-core-heap-l1-1-0.dll"],
    "MSVCP140.dll": [],
    "av/codec.pyd": ["avcodec.dll"],
    "av.libs/avcodec.dll": [],
}


@pytest.fixture
def bundle(tmp_path, monkeypatch):
    """Lays out libraries whose content is the list of what they import."""
    for module in (libraries, contents):
        monkeypatch.setattr(module, "imports_of", lambda path: path.read_text().split())

    def lay_out(files):
        for name, needs in files.items():
            (path := tmp_path / "_internal" / name).parent.mkdir(parents=True, exist_ok=True)
            path.write_text(" ".join(needs))
        return tmp_path

    return lay_out


@pytest.mark.parametrize(
    ("gone", "instead", "complaint"),
    [
        ("onnxruntime/capi/DirectML.dll", "DirectML.dll", "DirectML.dll is not beside"),
        ("MSVCP140.dll", "other.libs/msvcp140.dll", "needs msvcp140.dll"),
        ("av.libs/avcodec.dll", "PySide6/avcodec.dll", "needs avcodec.dll"),
        (None, "icuuc.dll", "icuuc.dll is a part of Windows"),
    ],
)
def test_a_bundle_that_would_fail_on_a_clean_windows_fails_the_build(bundle, gone, instead, complaint):
    folder = bundle(WHOLE)
    libraries.verify(folder)
    if gone:
        (folder / "_internal" / gone).unlink()
    with pytest.raises(BuildError, match=complaint):
        libraries.verify(bundle({instead: []}))


def test_only_the_parts_of_qt_that_are_used_stay(bundle, monkeypatch):
    monkeypatch.setenv("SYSTEMROOT", "/windows")
    used = {
        "PySide6/QtGui.pyd": ["qt6gui.dll"],
        "PySide6/Qt6Gui.dll": ["qt6core.dll"],
        "PySide6/Qt6Core.dll": [],
        "PySide6/plugins/imageformats/qsvg.dll": ["qt6svg.dll"],
        "PySide6/Qt6Svg.dll": [],
    }
    unused = {
        "PySide6/plugins/platforminputcontexts/qtvirtualkeyboardplugin.dll": ["qt6virtualkeyboard.dll"],
        "PySide6/Qt6VirtualKeyboard.dll": ["qt6quick.dll"],
        "PySide6/Qt6Quick.dll": [],
    }
    folder = bundle(used | unused) / "_internal"
    kept = contents.needed([(name, str(folder / name), "BINARY") for name in used | unused])
    assert [name for name, _, _ in kept] == list(used)


def test_modules_that_are_imported_by_name_and_data_files_are_collected():
    assert {"offscribe_app", "offscribe_app.cli.transcribe", "offscribe_recognizer.families.whisper"} <= set(
        contents.own_modules()
    )
    data = {Path(folder, Path(source).name).as_posix() for source, folder in contents.own_data()}
    assert {"assets/sample.ogg", "docs/guides/folder.md", "offscribe_recognizer/audio/silero/products.onnx"} <= data


def test_a_stand_in_is_a_dll_with_the_names_that_are_asked_for():
    image = pefile.PE(data=empty_library("libx.dll", ["open", "close", "levels"]))
    exports = image.DIRECTORY_ENTRY_EXPORT.symbols
    assert image.is_dll()
    assert [symbol.name for symbol in exports] == [b"close", b"levels", b"open"]  # Windows searches by halves
    assert {image.get_data(symbol.address, 3) for symbol in exports} == {b"\x31\xc0\xc3"}


def test_the_bundled_model_is_half_the_size_and_the_same(tmp_path):
    model = fetch_model("tiny", None)
    halve(model.folder, tmp_path)
    assert (tmp_path / "model.safetensors").stat().st_size < 0.51 * (model.folder / "model.safetensors").stat().st_size
    name = "decoder.layers.1.fc1.weight"
    assert np.array_equal(Checkpoint(tmp_path).tensor(name), Checkpoint(model.folder).tensor(name))
    receipt = Receipt.load(tmp_path)
    assert receipt.revision == model.revision and not receipt.damaged_files(tmp_path, thorough=True)


def test_the_uninstaller_removes_files_first_and_inner_folders_before_outer_ones():
    files = [Path("a.exe"), Path("lib/deep/b.dll"), Path("lib.old/c.dll")]
    expected = ["a.exe", r"lib\deep\b.dll", r"lib.old\c.dll", "lib.old\\", "lib\\deep\\", "lib\\"]
    assert sorted(lines := installed_list(files).splitlines()) == sorted(expected)
    assert lines[:3] == expected[:3] and lines.index("lib\\deep\\") < lines.index("lib\\")


def test_licence_texts_are_gathered_and_an_unchecked_package_fails_the_build():
    text = licences.whole_text([metadata.distribution("rich")])
    assert "MACHINE LEARNING (DIRECTML)" in text and "MICROSOFT VISUAL C++" in text
    assert "Will McGugan" in text and "GNU LESSER GENERAL PUBLIC LICENSE" in text
    with pytest.raises(BuildError, match="Check that pytest may be shipped"):
        licences.whole_text([metadata.distribution("pytest")])


@pytest.mark.parametrize(("version", "numbers"), [("1.2.3", (1, 2, 3, 0)), ("1.2rc1", (1, 2, 0, 0))])
def test_version_numbers(version, numbers):
    assert version_numbers(version) == numbers


def test_every_library_without_a_signature_gets_one(tmp_path):
    def write(path, signature):
        image = pefile.PE(data=empty_library("empty.dll", ["one"]))
        image.OPTIONAL_HEADER.DATA_DIRECTORY[4].Size = signature
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(image.write())

    bundle, signed, tool = tmp_path / "a bundle", tmp_path / "signed.dll", tmp_path / "sign.py"
    ours = [bundle / name for name in ("offscribe.exe", "_internal/av/codec.pyd", "_internal/av.libs/avcodec.DLL")]
    for path, signature in (*((path, 0) for path in ours), (bundle / "DirectML.dll", 8), (signed, 16)):
        write(path, signature)
    tool.write_text("")
    with pytest.raises(BuildError, match="unsigned"):
        sign_all(bundle, f'"{sys.executable}" -S "{tool}"')
    tool.write_text(f"import shutil, sys; shutil.copy({str(signed)!r}, sys.argv[1])")
    sign_all(bundle, f'"{sys.executable}" -S "{tool}"')
    assert {path for path in bundle.rglob("*.*") if path.is_file() and path.read_bytes() == signed.read_bytes()} == {
        *ours
    }
