import numpy as np
import onnx
import pytest
import sherpa_onnx

from offscribe import Recognizer
from offscribe_recognizer.families.whisper.sherpa import export
from offscribe_recognizer.models.store import fetch_model
from tests.checkpoints import SHAPES, saying, write_checkpoint
from tests.cli.command import run
from tests.speech import RATE, SENTENCES, error_rate, say


def heard_by_sherpa(folder, name, suffix, samples):
    files = (str(folder / f"{name}-{file}") for file in (f"encoder{suffix}", f"decoder{suffix}", "tokens.txt"))
    recognizer = sherpa_onnx.OfflineRecognizer.from_whisper(*files)
    stream = recognizer.create_stream()
    stream.accept_waveform(RATE, samples)
    recognizer.decode_stream(stream)
    return stream.result.text


@pytest.mark.parametrize("suffix", [".onnx", ".int8.onnx"])
def test_sherpa_onnx_transcribes_with_it(exported, suffix):
    assert error_rate(SENTENCES[3], heard_by_sherpa(exported, "tiny", suffix, say(SENTENCES[3]))) == 0


def test_the_graphs_are_standard_onnx(exported):
    for path in exported.glob("*.int8.onnx"):
        onnx.checker.check_model(path)
        assert {node.domain for node in onnx.load(path).graph.node} == {""}


@pytest.mark.parametrize("shape", ["english", "turbo"])
def test_other_shapes_with_their_weights_beside_them(tmp_path, monkeypatch, shape):
    monkeypatch.setattr(export, "_MOST_INLINE_BYTES", 0)
    checkpoint = write_checkpoint(tmp_path / "Mein Modell ä", edit=saying("okay"), **SHAPES[shape])
    model, out, sound = fetch_model(str(checkpoint), tmp_path / "models"), tmp_path / "out", say(SENTENCES[3])
    files = export.export_sherpa(model, out, lambda event: None, overwrite=False)
    assert out / "Mein-Modell-encoder.weights" in files and sorted(files) == sorted(out.iterdir())
    assert heard_by_sherpa(out, "Mein-Modell", ".onnx", sound) == "okay"
    with Recognizer(out, device="cpu") as recognizer:
        assert recognizer.transcribe(sound[:RATE].astype(np.float32), language="en", vad="off").text.startswith("okay")


def test_the_command_keeps_existing_files(tmp_path):
    checkpoint = write_checkpoint(tmp_path / "own")
    (tmp_path / "own-tokens.txt").write_text("mine")
    words = "models", "export", checkpoint, "--format", "sherpa-onnx", "-o", tmp_path
    refused = run(*words)
    assert refused.returncode == 1 and "--overwrite" in refused.stderr
    assert (tmp_path / "own-tokens.txt").read_text() == "mine"
    assert len(run(*words, "--overwrite").stdout.splitlines()) == 5
    assert (tmp_path / "own-tokens.txt").read_text().startswith("IQ== 0\n")
