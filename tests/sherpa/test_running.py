import pytest
from hypothesis import given
from hypothesis import strategies as st

from offscribe import Recognizer
from offscribe_recognizer.core.errors import ModelError, UsageError
from offscribe_recognizer.core.options import Setup
from offscribe_recognizer.engine.messages import EngineCode
from offscribe_recognizer.engine.protocols import Decoding, GpuPlan
from offscribe_recognizer.engine.recovery import open_engine
from offscribe_recognizer.families import open_model
from offscribe_recognizer.families.whisper.sherpa import network
from offscribe_recognizer.families.whisper.sherpa.checkpoint import SherpaTokens
from offscribe_recognizer.families.whisper.timing import estimated_spans, first_timestamp, within_sound
from offscribe_recognizer.families.whisper.tokens import Tokens
from offscribe_recognizer.models.store import fetch_model
from offscribe_recognizer.runtime.failures import Heartbeat
from tests.gpu.stand_in import STAND_IN, spoken_windows, text_of
from tests.sherpa.folders import edit_graph, linked, without_attention
from tests.speech import RATE, SENTENCES, error_rate, say, talk


@pytest.fixture(scope="module")
def plain(exported, tmp_path_factory):
    return without_attention(exported, tmp_path_factory.mktemp("sherpa") / "plain")


@pytest.fixture(scope="module")
def tokens(exported):
    return SherpaTokens(open_model(fetch_model(str(exported), None)).checkpoint)


@pytest.fixture(scope="module")
def original_tokens():
    return Tokens(open_model(fetch_model("tiny", None)).checkpoint)


@pytest.mark.parametrize("kind", ["exported", "plain"])
def test_a_recording_of_two_windows_is_whole_and_on_time(kind, request):
    with Recognizer(request.getfixturevalue(kind), device="cpu", precision="int8") as recognizer:
        transcript = recognizer.transcribe(talk())
    assert transcript.language == "en" and error_rate(" ".join(SENTENCES), transcript.text) < 0.08
    last = next(word for segment in transcript.segments for word in segment.words if word.word.strip() == "They")
    assert last.start == pytest.approx(len(talk(SENTENCES[:-1])) / RATE, abs=0.6)


def test_the_sentences_after_an_early_end_are_decoded_again(plain, monkeypatch):
    forbid = network.forbid_misplaced

    def end_after_one_segment(logits, said, tokens):
        forbid(logits, said, tokens)
        if len(said) > 1 and said[-1] > tokens.end:
            logits[tokens.end] = 1e4

    monkeypatch.setattr(network, "forbid_misplaced", end_after_one_segment)
    with Recognizer(plain, device="cpu") as recognizer:
        transcript = recognizer.transcribe(talk(SENTENCES[2:5], pause=0.8), language="en")
    assert error_rate(" ".join(SENTENCES[2:5]), transcript.text) < 0.1


def test_words_after_the_end_of_the_sound_are_dropped(tokens):
    zero = first_timestamp(tokens)
    said = [10, zero + 50, zero + 50, 11, zero + 100, zero + 100, 10, 11]
    assert [within_sound(said, tokens, seconds * RATE) for seconds in (1, 2, 3)] == [2, 5, 8]


def test_beams_and_a_prompt_work_and_the_limit_is_told(plain):
    events = []
    engine = open_engine(open_model(fetch_model(str(plain), None)), Setup(device="cpu"), events.append)
    result = engine.submit(spoken_windows(4)[3], Decoding(beam_size=3, prompt="A quiet evening.")).result()
    engine.close()
    assert error_rate(SENTENCES[3], text_of(result)) == 0
    assert [event.code for event in events] == [EngineCode.ESTIMATED_WORD_TIMES]


def test_the_way_of_a_gpu(exported):
    attempt = GpuPlan(STAND_IN, "fp32", 1, compare=True)
    engine = open_model(fetch_model(str(exported), None)).open_engine(attempt, Setup(), print, Heartbeat())
    result = engine.submit(spoken_windows(4)[3], Decoding(language="en")).result()
    engine.close()
    assert error_rate(SENTENCES[3], text_of(result)) == 0 and result.device == "cpu:0 (Stand-in, fp32)"


def test_an_encoder_that_takes_only_thirty_seconds(exported, tmp_path):
    def fix(model):
        model.graph.input[0].type.tensor_type.shape.dim[2].dim_value = 3000

    folder = linked(exported, tmp_path / "old", "*.int8.onnx", "*.txt")
    edit_graph(folder / "tiny-encoder.int8.onnx", fix)
    (folder / "tiny-decoder.onnx").write_text("version https://git-lfs.github.com/spec/v1")  # never pulled
    with Recognizer(folder / "tiny-encoder.int8.onnx", device="cpu") as recognizer:
        assert error_rate(SENTENCES[3], recognizer.transcribe(say(SENTENCES[3]), language="en").text) == 0


def replace_file(path, change):
    content = change(path.read_bytes())
    path.unlink()
    path.write_bytes(content)


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda at: (at / "tiny-tokens.txt").unlink(), "lacks tiny-tokens.txt"),
        (lambda at: (at / "tiny-decoder.int8.onnx").unlink(), "lacks tiny-decoder.onnx"),
        (lambda at: (at / "tiny-encoder.weights").unlink(), "lacks tiny-encoder.weights"),
        (lambda at: (at / "base-encoder.onnx").touch(), r"several sherpa-onnx models \(base, tiny\)"),
        (lambda at: replace_file(at / "tiny-encoder.int8.onnx", lambda old: old[:9000]), "cut short"),
        (lambda at: replace_file(at / "tiny-tokens.txt", lambda old: old[:9000]), "damaged or another model's"),
        (lambda at: replace_file(at / "tiny-encoder.int8.onnx", lambda b: b.replace(b"n_mels", b"n_xxxx")), "n_mels"),
    ],
)
def test_a_broken_folder_is_named(plain, tmp_path, damage, message):
    folder = linked(plain, tmp_path / "broken", "*")
    damage(folder)
    with pytest.raises(ModelError, match=message):
        Recognizer(folder, device="cpu")


def test_a_precision_that_the_folder_lacks_is_refused(plain):
    with pytest.raises(UsageError, match="no fp32 graphs"):
        Recognizer(plain, precision="fp32")


@given(st.text(st.sampled_from("abcdeht 'sll019.,-\nÄßж語😀"), max_size=30))
def test_a_prompt_gets_the_tokens_of_the_original_tokenizer(tokens, original_tokens, text):
    assert tokens.encode(text) == original_tokens.encode(text)


@given(st.lists(st.integers(0, 300) | st.integers(-1500, -1), max_size=30), st.integers(1, 30 * RATE), st.data())
def test_estimated_times_are_in_order_and_inside_the_sound(tokens, said, samples, data):
    edges = sorted(data.draw(st.sets(st.integers(0, samples), max_size=6)))
    speech = list(zip(edges[::2], edges[1::2], strict=False))
    ids = [token if token >= 0 else first_timestamp(tokens) - token for token in said]
    spans = estimated_spans(ids, tokens, samples, speech)
    assert len(spans) == sum(token >= 0 for token in said)
    assert all(0 <= start <= end <= samples for start, end in spans)
    assert [end for _, end in spans] == sorted(end for _, end in spans)
