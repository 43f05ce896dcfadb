"""The audio tracks of a file, and the choice among them."""

from collections.abc import Sequence
from dataclasses import dataclass

from offscribe_recognizer.audio.messages import AudioCode, Unreadable
from offscribe_recognizer.core.errors import UsageError
from offscribe_recognizer.core.options import LANGUAGES, language_code

# Containers name languages by ISO 639-2, which has two codes for some.
_TABLE = """
en eng, zh zho chi cmn, de deu ger, es spa, ru rus, ko kor, fr fra fre, ja jpn, pt por, tr tur, pl pol, ca cat,
nl nld dut, ar ara, sv swe, it ita, id ind, hi hin, fi fin, vi vie, he heb, uk ukr, el ell gre, ms msa may, cs ces cze,
ro ron rum, da dan, hu hun, ta tam, no nor nob, th tha, ur urd, hr hrv, bg bul, lt lit, la lat, mi mri mao, ml mal,
cy cym wel, sk slk slo, te tel, fa fas per, lv lav, bn ben, sr srp, az aze, sl slv, kn kan, et est, mk mkd mac, br bre,
eu eus baq, is isl ice, hy hye arm, ne nep, mn mon, bs bos, kk kaz, sq sqi alb, sw swa, gl glg, mr mar, pa pan, si sin,
km khm, sn sna, yo yor, so som, af afr, oc oci, ka kat geo, be bel, tg tgk, sd snd, gu guj, am amh, yi yid, lo lao,
uz uzb, fo fao, ht hat, ps pus, tk tuk, nn nno, mt mlt, sa san, lb ltz, my mya bur, bo bod tib, tl tgl fil, mg mlg,
as asm, tt tat, ln lin, ha hau, ba bak, jw jav, su sun
"""
_SHORT_CODES = {long: short for short, *longs in map(str.split, _TABLE.split(",")) for long in longs}
_MAX_LISTED = 8


@dataclass(frozen=True)
class AudioTrack:
    number: int  # from 1
    language: str | None  # as in `LANGUAGES` where that has it, else the file's own tag
    title: str | None
    codec: str
    channels: int
    rate: int
    is_default: bool  # true of exactly one: the track that is read unless another is asked for


def track_language(tag: str | None) -> str | None:
    """One spelling for a two- or three-letter code, a locale or an English name."""
    spelt = (tag or "").strip().lower()
    if spelt in ("", "und", "unk"):
        return None
    try:
        return _SHORT_CODES.get(spelt) or language_code(spelt)
    except UsageError:
        return spelt


def three_letter_code(language: str | None) -> str | None:
    return next((long for long, short in _SHORT_CODES.items() if short == language), None)


def choose_track(tracks: Sequence[AudioTrack], wanted: int | str | None) -> AudioTrack:
    if wanted is None:
        return next(track for track in tracks if track.is_default)
    if isinstance(wanted, int) or wanted.strip().isdecimal():
        matches = [track for track in tracks if track.number == int(wanted)]
    else:
        matches = [track for track in tracks if track.language and track.language == track_language(wanted)]
    if not matches:
        raise Unreadable(AudioCode.NO_SUCH_TRACK(wanted=wanted, tracks=listed(tracks)))
    return max(matches, key=lambda track: track.is_default)


def listed(tracks: Sequence[AudioTrack]) -> str:
    return ", ".join(map(_label, tracks[:_MAX_LISTED])) + (", ..." if len(tracks) > _MAX_LISTED else "")


def _label(track: AudioTrack) -> str:
    name = LANGUAGES.get(track.language or "")
    return f"{track.number} ({name})" if name else str(track.number)
