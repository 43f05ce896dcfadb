"""The formats that the app writes: the recognizer's, and PDF, which takes Qt."""

from pathlib import PurePath

from offscribe_recognizer.transcript import formats
from offscribe_recognizer.transcript.document_style import Document
from offscribe_recognizer.transcript.formats import OutputFormat, SubtitleStyle

FORMATS = formats.FORMATS | {"pdf": OutputFormat(".pdf", "PDF", "", is_document=True)}
BINARY_FORMATS = ("docx", "pdf")


def format_of(path: PurePath) -> str | None:
    return "pdf" if path.suffix.lower() == ".pdf" else formats.format_of(path)


def render(document: Document, format: str, subtitles: SubtitleStyle, *, clean: bool = False) -> bytes:
    if format != "pdf":
        return formats.render_document(document, format, subtitles, clean=clean)
    from offscribe_app.platform.pdf import write_pdf

    return write_pdf(formats.cleaned(document) if clean else document)
