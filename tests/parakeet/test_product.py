"""The commands, on a checkpoint that says "Ask Carl now." whatever it hears."""

import json

import pytest

from offscribe import Recognizer, UsageError
from offscribe_recognizer.core.options import Setup
from offscribe_recognizer.core.progress import Monitor
from offscribe_recognizer.diagnostics.model_checks import SampleCheck
from offscribe_recognizer.families import open_model
from offscribe_recognizer.models.store import fetch_model
from tests.cli.command import run
from tests.gpu.stand_in import STAND_IN
from tests.parakeet.checkpoints import following, write_checkpoint
from tests.parakeet.test_search import NAMES
from tests.speech import RATE, SENTENCES, say, write


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return write_checkpoint(tmp_path_factory.mktemp("parakeet") / "own", following(NAMES))


@pytest.fixture(scope="module")
def recording(tmp_path_factory):
    return write(tmp_path_factory.mktemp("sound") / "talk.wav", say(SENTENCES[0])[: RATE * 3 // 2])


def test_a_folder_is_transcribed_in_low_memory_with_the_vocabulary(folder, recording, tmp_path):
    (terms := tmp_path / "terms.txt").write_text("Karl\n")
    flags = "--model", folder, "--model_dir", tmp_path, "--language", "en", "--low_memory", "--vocabulary", terms
    assert run("transcribe", recording.parent, "-f", "json", "-o", tmp_path / "out", *flags).returncode == 0
    transcript = json.loads(next((tmp_path / "out").rglob("talk.json")).read_bytes())
    assert (transcript["text"].strip(), transcript["language"]) == ("Ask Karl now.", "en")


def test_what_it_cannot_do_is_refused(folder, recording, tmp_path):
    with Recognizer(folder, model_dir=tmp_path, device="cpu") as recognizer:
        for options in ({"task": "translate"}, {"language": "ja"}):
            with pytest.raises(UsageError):
                recognizer.transcribe(recording, **options)


def test_doctor_traces_an_overflow_to_its_block(tmp_path):
    def plant(tensors):
        following(NAMES)(tensors)
        tensors["encoder.layers.1.feed_forward1.linear1.weight"] *= 1_000_000

    setup = Setup(model_dir=tmp_path / "models")
    model = open_model(fetch_model(str(write_checkpoint(tmp_path / "planted", plant)), setup.model_dir))
    (fp16,) = SampleCheck(model, setup, Monitor())._check(STAND_IN, "fp16")
    assert fp16.level == "problem" and "fp32" in str(fp16.remedy)
    assert "block 1" in fp16.details[0] and "first appears at node Gemm" in fp16.details[1]
