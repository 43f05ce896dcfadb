"""What research tools import: MAXQDA, NVivo, ELAN, Praat and Audacity."""

from itertools import count
from mimetypes import guess_type
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from offscribe_recognizer.transcript.blocks import link_to
from offscribe_recognizer.transcript.document_style import Document
from offscribe_recognizer.transcript.parts import TranscriptData
from offscribe_recognizer.transcript.segments import make_paragraphs
from offscribe_recognizer.transcript.subtitle_style import SubtitleStyle
from offscribe_recognizer.transcript.text import clock_time, milliseconds, one_line

_UNNAMED_TIER = "speech"
_EAF = {
    "AUTHOR": "",
    "DATE": "1970-01-01T00:00:00Z",  # required, and a real one would change the bytes at every export
    "FORMAT": "3.0",
    "VERSION": "3.0",
    "xmlns:xsi": "http://www.w3.org/2001/XMLSchema-instance",
    "xsi:noNamespaceSchemaLocation": "http://www.mpi.nl/tools/elan/EAFv3.0.xsd",
}


class _Interval(NamedTuple):
    start: int  # milliseconds
    end: int
    text: str


def write_maxqda(transcript: TranscriptData, style: SubtitleStyle) -> bytes:
    """Each paragraph ends with its time, which must never go backwards."""
    lines, reached = [], 0.0
    for paragraph in make_paragraphs(transcript.segments):
        reached = max(reached, *(segment.end for segment in paragraph.segments))
        stamp = _tenths(reached).replace(".", "-")
        lines.append(f"{_named(paragraph.segments[0].speaker, paragraph.text)} #{stamp}#\r\n")
    return "".join(lines).encode("utf-8-sig")


def write_nvivo(transcript: TranscriptData, style: SubtitleStyle) -> bytes:
    """Every line has the same number of tabs."""
    rows = [("Timespan", "Content", "Speaker")]
    for paragraph in make_paragraphs(transcript.segments):
        first = paragraph.segments[0]
        end = max(first.start + 0.1, *(segment.end for segment in paragraph.segments))
        rows.append((f"{_tenths(first.start)}-{_tenths(end)}", paragraph.text, one_line(first.speaker or "")))
    columns = 3 if any(segment.speaker for segment in transcript.segments) else 2
    return "".join("\t".join(row[:columns]) + "\r\n" for row in rows).encode("utf-8-sig")


def write_audacity(transcript: TranscriptData, style: SubtitleStyle) -> bytes:
    lines = (f"{one.start:.3f}\t{one.end:.3f}\t{_named(one.speaker, one.text)}\n" for one in transcript.segments)
    return "".join(lines).encode()


def write_textgrid(transcript: TranscriptData, style: SubtitleStyle) -> bytes:
    """Praat's long text form. Its intervals must touch, so empty ones fill the gaps."""
    tiers = _tiers(transcript)
    end = max(milliseconds(transcript.duration), 1, *(tier[-1].end for tier in tiers.values() if tier))
    extent = ["xmin = 0", f"xmax = {end / 1000}"]
    lines = ['File type = "ooTextFile"', 'Object class = "TextGrid"', "", *extent]
    lines += ["tiers? <exists>", f"size = {len(tiers)}", "item []:"]
    for number, (name, spoken) in enumerate(tiers.items(), 1):
        filled, reached = [], 0
        for interval in [*spoken, _Interval(end, end, "")]:
            filled += [one for one in (_Interval(reached, interval.start, ""), interval) if one.start < one.end]
            reached = interval.end
        fields = ['class = "IntervalTier"', f"name = {_quoted(name)}", *extent, f"intervals: size = {len(filled)}"]
        for place, (first, last, text) in enumerate(filled, 1):
            fields.append(f"intervals [{place}]:")
            fields += (f"    xmin = {first / 1000}", f"    xmax = {last / 1000}", f"    text = {_quoted(text)}")
        lines += [f"    item [{number}]:", *(f"        {field}" for field in fields)]
    return "".join(f"{line}\n" for line in lines).encode()


def write_eaf(document: Document) -> bytes:
    (chapter,) = document.chapters
    root = Element("ANNOTATION_DOCUMENT", _EAF)
    header = SubElement(root, "HEADER", MEDIA_FILE="", TIME_UNITS="milliseconds")
    if chapter.recording:
        link, kind = link_to(chapter.recording, document.folder), guess_type(chapter.recording.name)[0] or "unknown"
        SubElement(header, "MEDIA_DESCRIPTOR", MEDIA_URL=link, RELATIVE_MEDIA_URL=link, MIME_TYPE=kind)
    order, slots, annotations = SubElement(root, "TIME_ORDER"), count(1), count(1)

    def slot(time: int) -> str:
        return SubElement(order, "TIME_SLOT", TIME_SLOT_ID=f"ts{next(slots)}", TIME_VALUE=str(time)).attrib[
            "TIME_SLOT_ID"
        ]

    for name, intervals in _tiers(chapter.transcript).items():
        tier = SubElement(root, "TIER", LINGUISTIC_TYPE_REF="utterance", TIER_ID=name, PARTICIPANT=name)
        for start, end, text in intervals:
            about = {
                "ANNOTATION_ID": f"a{next(annotations)}",
                "TIME_SLOT_REF1": slot(start),
                "TIME_SLOT_REF2": slot(end),
            }
            SubElement(
                SubElement(SubElement(tier, "ANNOTATION"), "ALIGNABLE_ANNOTATION", about), "ANNOTATION_VALUE"
            ).text = text
    order[:] = sorted(order, key=lambda each: int(each.attrib["TIME_VALUE"]))
    SubElement(
        root, "LINGUISTIC_TYPE", LINGUISTIC_TYPE_ID="utterance", TIME_ALIGNABLE="true", GRAPHIC_REFERENCES="false"
    )
    indent(root)
    content: bytes = tostring(root, "UTF-8", xml_declaration=True)
    return content + b"\n"


def _tiers(transcript: TranscriptData) -> dict[str, list[_Interval]]:
    """One for each speaker. Within a tier nothing overlaps, and nothing is without length."""
    tiers: dict[str, list[_Interval]] = {}
    for segment in transcript.segments:
        if text := one_line(segment.text):
            tier = tiers.setdefault(one_line(segment.speaker or "") or _UNNAMED_TIER, [])
            start = max(milliseconds(segment.start), tier[-1].end if tier else 0)
            tier.append(_Interval(start, max(milliseconds(segment.end), start + 1), text))
    return tiers or {_UNNAMED_TIER: []}


def _named(speaker: str | None, text: str) -> str:
    return one_line(f"{speaker}: {text}" if speaker else text)


def _tenths(seconds: float) -> str:
    return f"{clock_time(seconds)}.{milliseconds(seconds) % 1000 // 100}"


def _quoted(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'
