import re

import av
import pytest
from av.stream import Disposition
from pytest import approx

from offscribe_recognizer.audio.recording import list_tracks, open_recording
from offscribe_recognizer.audio.tracks import _SHORT_CODES, AudioTrack
from offscribe_recognizer.core.errors import AudioError
from offscribe_recognizer.core.options import LANGUAGES
from tests.reading.media import add_audio, encoded, read, time_of, voice


def film(path, *tracks):
    with av.open(path, "w", options={"default_mode": "passthrough"}) as container:
        streams = [add_audio(container, "flac", 16_000) for _ in tracks]
        for stream, (language, disposition) in zip(streams, tracks, strict=True):
            stream.metadata.update(language=language, title=f"In {language}")
            stream.disposition = disposition
        container.mux(
            [packet for seed, stream in enumerate(streams) for packet in encoded(stream, voice(2, seed=seed))]
        )
    return path


@pytest.fixture
def dubbed(tmp_path):
    return film(tmp_path / "a.mkv", ("ger", 0), ("eng", Disposition.default), ("zul", 0), ("und", 0))


def test_tracks_are_listed(dubbed):
    tracks = list_tracks(dubbed)
    assert tracks[1] == AudioTrack(2, "en", "In eng", "flac", 1, 16_000, is_default=True)
    assert [track.language for track in tracks] == ["de", "en", "zul", None]
    assert sum(track.is_default for track in tracks) == 1


@pytest.mark.parametrize(
    ("wanted", "number"), [(None, 2), (1, 1), ("4", 4), ("de", 1), ("DEU", 1), ("german", 1), ("en-GB", 2), ("zul", 3)]
)
def test_a_track_is_chosen_by_default_number_or_language(dubbed, wanted, number):
    assert time_of(read(dubbed, wanted)[0], 1, seed=number - 1) == approx(1, abs=0.002)


def test_a_title_that_is_not_utf8_is_no_obstacle(dubbed):
    dubbed.write_bytes(dubbed.read_bytes().replace(b"In ger", b"In g\xe9r"))
    assert list_tracks(dubbed)[0].title == "In g\ufffdr"


def test_without_a_default_a_commentary_is_passed_over(tmp_path):
    path = film(tmp_path / "a.mkv", ("eng", Disposition.comment), ("eng", 0), ("eng", 0))
    assert [track.is_default for track in list_tracks(path)] == [False, True, False]


@pytest.mark.parametrize("wanted", [0, 5, -1, "fr", "nonsense", "", "und"])
def test_a_track_that_is_not_there_is_refused_with_those_that_are(dubbed, wanted):
    with pytest.raises(AudioError, match=r"^a\.mkv: has no audio track .*: 1 \(German\), 2 \(English\), 3, 4$"):
        read(dubbed, wanted)


def test_every_language_has_a_three_letter_code():
    assert set(_SHORT_CODES.values()) == {code for code in LANGUAGES if len(code) == 2}


def test_a_track_without_speech_points_to_the_others(dubbed, tmp_path):
    with open_recording(dubbed) as recording, open_recording(film(tmp_path / "b.mkv", ("eng", 0))) as single:
        (warning,), nothing = recording.if_speechless(), single.if_speechless()
    assert (warning.code, nothing) == ("no_speech_in_track", [])
    assert re.search(r"track 2\..*: 1 \(German\), 3, 4\.$", warning.message)
