import json
import subprocess
import sys
import threading
from dataclasses import replace

import pytest

from offscribe import Recognizer, UsageError
from offscribe_app.main import main
from offscribe_recognizer.core.errors import Cancelled
from offscribe_recognizer.core.options import Options, Setup
from offscribe_recognizer.core.progress import Monitor
from offscribe_recognizer.pipeline.labelling import find_speakers
from offscribe_recognizer.pipeline.pipeline import Pipeline
from offscribe_recognizer.pipeline.requests import Request, WindowDone
from offscribe_recognizer.transcript.editing import replace_text
from offscribe_recognizer.transcript.parts import WindowResult
from tests import speech
from tests.pipelines import updates_of
from tests.speakers import voices
from tests.speakers.voices import RIGHT, who_is_who

AUTO = Options(language="en", speakers="auto")


@pytest.fixture(scope="module")
def pipeline(models):
    with Pipeline(Setup(model="tiny", device="cpu", speaker_models=models)) as pipeline:
        yield pipeline


@pytest.fixture(scope="module")
def unbroken(pipeline, conversation):
    """The transcript, and its windows as they come back from the library."""
    updates = updates_of(pipeline, Request(conversation[0], AUTO))
    stored = [json.dumps(update.result.to_dict()) for update in updates if isinstance(update, WindowDone)]
    return updates[-1], tuple(WindowResult.from_dict(json.loads(each)) for each in stored)


def test_every_word_gets_its_speaker_across_windows_and_one_sentence_is_enough(unbroken, conversation):
    transcript, windows = unbroken
    assert len(windows) > 1
    assert who_is_who(transcript.segments, conversation[1]) == RIGHT
    assert not transcript.warnings


def test_only_the_child_loads_sherpa_onnx(models):
    script = (
        "import sys; from offscribe import Recognizer; from offscribe_recognizer.core.files import asset;"
        "heard = Recognizer('tiny', speaker_models=sys.argv[1]).transcribe(asset('sample.ogg'), speakers='auto');"
        "print(heard.segments[0].speaker, 'sherpa_onnx' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script, models], text=True).strip() == "Speaker 1 False"


def test_labels_change_no_word(pipeline, unbroken, conversation):
    labelled, windows = unbroken
    *_, plain = updates_of(pipeline, Request(conversation[0], Options(language="en"), windows))
    words = [[word for segment in each.segments for word in segment.words] for each in (labelled, plain)]
    assert words[0] == words[1]
    assert {segment.speaker for segment in plain.segments} == {None}


@pytest.mark.parametrize("count", [1, 2, 3, 4])
def test_a_given_number_of_speakers_holds(pipeline, unbroken, conversation, count):
    *_, finished = updates_of(pipeline, Request(conversation[0], replace(AUTO, speakers=count), unbroken[1]))
    pairs = who_is_who(finished.segments, conversation[1])
    assert len({label for label, _ in pairs}) == count
    assert count == 1 or not any((label, "john") in pairs for label, name in pairs if name == "linda")


def test_a_resumed_run_equals_an_unbroken_one(pipeline, unbroken, conversation):
    transcript, (first, second) = unbroken
    updates = updates_of(pipeline, Request(conversation[0], AUTO, (first, replace(second, turns=None))))
    assert [update.reused for update in updates if isinstance(update, WindowDone)] == [True, False]
    assert updates[-1] == transcript


def test_a_cancelled_recording_stops_no_other(pipeline, conversation):
    cancel, (samples, said) = threading.Event(), voices.conversation(voices.CAST[:2])
    updates = []
    for _, update in pipeline.run([Request(conversation[0], AUTO, cancel=cancel), Request(samples, AUTO)]):
        cancel.set()
        updates.append(update)
    assert [type(update) for update in updates if isinstance(update, Exception)] == [Cancelled]
    assert who_is_who(updates[-1].segments, said) == RIGHT - {("Speaker 3", "cori")}


def test_speakers_are_added_to_edited_text_and_that_work_resumes_too(unbroken, conversation, models):
    transcript, windows = unbroken
    edited = [replace(segment, speaker=None) for segment in transcript.segments]
    edited[1] = replace_text(edited[1], "She shut the window, and listened.")
    kept, positions = [], []
    resuming = Monitor(lambda event: positions.append(event.done)), windows[:1], kept.append
    labelled = find_speakers(conversation[0], AUTO, Setup(speaker_models=models), *resuming)(edited)
    assert [segment.text for segment in labelled] == [segment.text for segment in edited]
    assert who_is_who(labelled, conversation[1]) == RIGHT
    assert ([each.turns for each in kept], positions) == ([windows[1].turns], [window.end for window in windows])


def test_a_stream_is_labelled_and_silence_needs_no_speakers(models):
    samples, said = voices.conversation(("john", "linda", "john"), pause=0)
    with Recognizer("tiny", device="cpu", speaker_models=models) as recognizer:
        segments = list(recognizer.stream(samples, speakers="auto", language="en"))
        silent = recognizer.transcribe(speech.silence(2), speakers="auto")
    assert who_is_who(segments, said) == {("Speaker 1", "john"), ("Speaker 2", "linda")}
    assert (silent.segments, silent.warnings) == ((), ())


def test_the_command_keeps_the_text_when_labelling_fails_and_labels_it_next_time(
    tmp_path, models, broken_models, capsys
):
    path = speech.write(tmp_path / "talk.wav", voices.conversation(voices.CAST[:2])[0])
    command = ["transcribe", str(path), "--model", "tiny", "--device", "cpu", "--speakers", "auto", "--speaker_models"]
    assert main([*command, str(broken_models)]) == 1
    assert "The speakers are not labelled" in capsys.readouterr().err
    plain = path.with_suffix(".txt").read_text().splitlines()
    assert speech.error_rate(" ".join(speech.SENTENCES[:2]), " ".join(plain)) < 0.2

    assert main([*command, str(models)]) == 0
    assert path.with_suffix(".txt").read_text().splitlines() == [f"Speaker {n + 1}: {plain[n]}" for n in range(2)]
    assert main(["search", "speaker", "2", "window", "--json"]) == 0
    assert [json.loads(line)["speaker"] for line in capsys.readouterr().out.splitlines()] == ["Speaker 2"]

    assert main([*command, str(tmp_path), "--beam_size", "2"]) == 2
    assert "There is no segmentation.onnx" in capsys.readouterr().err


@pytest.mark.parametrize("speakers", [0, 33, True, 2.0, "2", "many"])
def test_a_wrong_value_is_refused(speakers):
    with pytest.raises(UsageError, match="auto, channels or a number"):
        Options(speakers=speakers)


def test_the_child_never_loads_the_other_runtime():
    """On Windows, each of the two has an onnxruntime.dll of its own."""
    modules = "offscribe_recognizer.engine.child, offscribe_recognizer.pipeline.speakers.finder, sherpa_onnx"
    subprocess.run([sys.executable, "-c", f"import sys, {modules}; sys.exit('onnxruntime' in sys.modules)"], check=True)
