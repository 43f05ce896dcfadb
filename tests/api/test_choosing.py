"""`auto`, and a model that cannot tell the language. A toy stands in for Parakeet, and tiny is the real detector."""

import json
import sys
from dataclasses import dataclass, replace
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from offscribe import ModelError, Recognizer, UsageError
from offscribe_app.library import Library, Recipe
from offscribe_app.services.transcription import find_transcript
from offscribe_recognizer.core.options import LANGUAGES, Options, Setup
from offscribe_recognizer.engine.results import Findings, window_result
from offscribe_recognizer.engine.workers import WorkerEngine
from offscribe_recognizer.models.catalogue import SPEECH_MODELS
from offscribe_recognizer.models.choice import best_model, suits
from offscribe_recognizer.models.store import fetch_model, missing_models
from offscribe_recognizer.pipeline.language import DetectorVote
from offscribe_recognizer.pipeline.pipeline import Pipeline
from offscribe_recognizer.pipeline.requests import Request
from offscribe_recognizer.transcript.parts import Scores
from tests.engine.test_family import ToyAttempt, ToyDecoder, ToyModel
from tests.models.servers import checkpoint_files, write_files
from tests.pipelines import updates_of
from tests.speech import RATE, SENTENCES, say, silence

PARAKEET = "nvidia--parakeet-tdt-0.6b-v3"


class ObedientDecoder(ToyDecoder):
    def planner(self):
        def attempts(window, decoding):
            words = yield ToyAttempt(window)
            return window_result(window, Findings(words, scores=Scores(0, 0, 1, 0), language=decoding.language), "cpu")

        return attempts


@dataclass
class DeafModel(ToyModel):
    @property
    def capabilities(self):
        languages = json.loads((self.local.folder / "config.json").read_bytes())["languages"]
        return replace(ToyModel.capabilities, languages=frozenset(languages), detects_language=False)

    def open_engine(self, plan, setup, listener, heartbeat):
        return WorkerEngine(ObedientDecoder)


def write_deaf(folder, *languages):
    config = json.dumps({"model_type": "parakeet_tdt", "languages": languages}).encode()
    return write_files(folder, {**checkpoint_files(size=16), "config.json": config})


@pytest.fixture
def models(tmp_path, monkeypatch):
    """A models folder with only tiny, on a computer that is offline."""
    tiny = fetch_model("tiny", None)
    tiny.graphs_folder.mkdir(parents=True, exist_ok=True)
    (tmp_path / "models" / "graphs").mkdir(parents=True)
    (tmp_path / "models" / tiny.folder.name).symlink_to(tiny.folder)
    (tmp_path / "models" / "graphs" / tiny.folder.name).symlink_to(tiny.graphs_folder)
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    monkeypatch.setitem(sys.modules, "offscribe_recognizer.families.parakeet", SimpleNamespace(open_model=DeafModel))
    return tmp_path / "models"


@pytest.mark.parametrize(
    ("installed", "options", "language", "expected"),
    [
        ("base small parakeet turbo", {}, "de", "parakeet"),
        ("base small parakeet turbo", {}, "ja", "turbo"),
        ("base small parakeet turbo", {}, "fi", "turbo"),
        ("base small parakeet", {}, "fi", "parakeet"),
        ("base small parakeet turbo", {"task": "translate"}, "de", "small"),
        ("base parakeet", {"initial_prompt": "Hello"}, "en", "base"),
        ("base parakeet", {"beam_size": 5}, "en", "base"),
        ("small small.en", {}, "en", "small.en"),
        ("small small.en", {"language": "mixed"}, "en", "small"),
        ("tiny.en", {"language": "de"}, None, "small"),
        ("base", {"language": "yue"}, None, "turbo"),
        ("", {}, None, "small"),
    ],
)
def test_the_best_installed_model_that_suits_is_taken(installed, options, language, expected):
    assert best_model(installed.split(), Options(**options), language).name == expected


@given(
    st.sets(st.sampled_from([model.name for model in SPEECH_MODELS])),
    st.sampled_from(sorted(LANGUAGES)),
    st.builds(Options, task=st.sampled_from(["transcribe", "translate"]), beam_size=st.integers(1, 2)),
)
def test_something_always_suits_and_is_downloaded_only_if_nothing_here_does(installed, language, options):
    best = best_model(installed, options, language)
    assert suits(best, options, language)
    assert (best.name in installed) == any(
        suits(one, options, language) for one in SPEECH_MODELS if one.name in installed
    )


@pytest.mark.parametrize(("seconds", "expected"), [(3, "en"), (60, "la")])
def test_a_rare_language_needs_more_evidence_the_less_speech_there_is(seconds, expected):
    vote = DetectorVote({"en"})
    vote.add(SimpleNamespace(speech=[(0, seconds * RATE)]), {"la": 0.6, "en": 0.3})
    assert vote.winner == expected
    assert sum(vote.odds.values()) == pytest.approx(0.9)


def test_auto_says_which_it_took_and_follows_the_options_and_a_new_download(models):
    notices, speech = [], say(SENTENCES[0])
    with Pipeline(Setup(model="auto", model_dir=models, device="cpu", low_memory=True), notices.append) as pipeline:
        before, revision = updates_of(pipeline, Request(speech))[-1], pipeline.revision
        write_deaf(models / PARAKEET, "en", "de")
        detected = updates_of(pipeline, Request(speech))[-1]
        prompted = updates_of(pipeline, Request(speech, Options(initial_prompt="Trains.")))[-1]
        assert pipeline.revision != revision
    assert [(one.model.name, one.language, one.warnings) for one in (before, detected, prompted)] == [
        ("tiny", "en", ()),
        ("parakeet", "en", ()),
        ("tiny", "en", ()),
    ]
    assert detected.text == "Beep."
    assert "train" in prompted.text
    assert [notice.params["model"] for notice in notices if hasattr(notice, "params")] == ["tiny", "parakeet"]

    library, recipe = Library.in_memory(), Recipe("auto", Options())
    library.transcripts.add("print", models / "a.wav", replace(recipe, model="tiny"), before)
    assert find_transcript(library, "print", recipe, models) is None
    entry = library.transcripts.add("print", models / "a.wav", replace(recipe, model="parakeet"), detected)
    assert find_transcript(library, "print", recipe, models) == entry


@pytest.mark.parametrize("language", [None, "mixed"])
def test_speech_that_a_named_model_lacks_goes_to_whisper_with_a_warning(models, tmp_path, language):
    with Recognizer(write_deaf(tmp_path / "mine", "de", "fr"), model_dir=models, device="cpu") as recognizer:
        transcript = recognizer.transcribe(say(SENTENCES[0]), language=language)
        with pytest.raises(UsageError, match="does not know English: use small"):
            recognizer.transcribe(say(SENTENCES[0]), language="en")
    assert (transcript.model.name, transcript.language, transcript.complete) == ("tiny", "en", True)
    assert "train" in transcript.text
    assert ["does not know English, so tiny" in warning.message for warning in transcript.warnings] == [True]


@pytest.mark.parametrize(("knows", "word"), [("en", "Beep"), ("de", "train")])
def test_live_text_gets_its_language_from_the_detector(models, tmp_path, knows, word):
    with Recognizer(write_deaf(tmp_path / "mine", knows, "fr"), model_dir=models, device="cpu") as recognizer:
        finals = [caption for caption in recognizer.listen([say(SENTENCES[0]), silence(1)]) if caption.final]
    assert [(caption.language, word in caption.text) for caption in finals] == [("en", True)]


def test_without_a_detector_a_given_language_works_and_any_other_gets_the_remedy(models, tmp_path):
    folder, empty = write_deaf(tmp_path / "mine", "en", "de"), tmp_path / "none"
    assert missing_models(str(folder), empty, Options()) == ["base"]
    assert missing_models(str(folder), empty, Options(language="de")) == []
    assert missing_models("parakeet", models, Options()) == ["parakeet"]
    with Recognizer(folder, model_dir=empty, device="cpu") as recognizer:
        assert recognizer.transcribe(say(SENTENCES[0]), language="de").language == "de"
        assert recognizer.transcribe(silence(2)).language is None
        with pytest.raises(ModelError, match="give --language, or get the model base"):
            recognizer.transcribe(say(SENTENCES[0]))
