"""Times, dates, sizes and progress as the window words them."""

import html
import math
import re

from PySide6.QtCore import QCoreApplication, QDate, QDateTime, QLocale, Qt
from PySide6.QtGui import QAction

from offscribe_recognizer.core.clock import clock
from offscribe_recognizer.core.progress import Progress
from offscribe_recognizer.models.catalogue import ModelPurpose, purpose_of
from offscribe_recognizer.transcript.document_style import Phrases

translate = QCoreApplication.translate


def length_text(seconds: float) -> str:
    """A recording's length. As 0:00, a short one would look empty or unread."""
    return f"<{clock(1)}" if 0 < seconds < 1 else clock(seconds)


def exact_clock(seconds: float, decimals: int = 3) -> str:
    return clock(seconds, decimals).replace(".", QLocale().decimalPoint())


def parse_clock(text: str) -> float | None:
    """The seconds in 65.5, 1:05.5 or 0:01:05,500."""
    if not re.fullmatch(r"(\d{1,5}:){0,2}\d{1,7}([.,]\d*)?", text.strip()):
        return None
    parts = reversed(text.replace(",", ".").split(":"))
    return math.fsum(float(part) * 60**place for place, part in enumerate(parts))


def time_left(seconds: float) -> str:
    if seconds < 55:
        return translate("Wording", "{0} s left").format(max(5, 5 * math.ceil(seconds / 5)))
    hours, minutes = divmod(math.ceil(seconds / 60), 60)
    if hours:
        return translate("Wording", "{0} h {1} min left").format(hours, minutes)
    return translate("Wording", "{0} min left").format(minutes)


def file_size(size: int) -> str:
    return QLocale().formattedDataSize(size, 1 if size >= 10**9 else 0, QLocale.DataSizeFormat.DataSizeSIFormat)


def number(count: int) -> str:
    return QLocale().toString(count)


def dotted(*parts: str | None) -> str:
    return " · ".join(part for part in parts if part)


def plain_tip(text: str) -> str:
    """Tool tips guess whether they hold markup, so foreign text goes in escaped."""
    return f'<p style="white-space:pre-wrap">{html.escape(text)}</p>'


def download_text(event: Progress) -> tuple[str, float | None]:
    """What to say of a download, and how far it is."""
    if purpose_of(event.subject) is ModelPurpose.SPEAKERS:
        connecting = translate("Wording", "Connecting, to download the speaker models…")
        downloading = translate("Wording", "Downloading the speaker models: {done} of {all}. This is needed only once.")
    else:
        connecting = translate("Wording", "Connecting, to download the model {model}…")
        downloading = translate("Wording", "Downloading the model {model}: {done} of {all}. This is needed only once.")
    if (total := event.total or 0) <= 1:
        return connecting.format(model=event.subject), None
    sizes = {"done": file_size(int(event.done)), "all": file_size(int(total))}
    return downloading.format(model=event.subject, **sizes), event.fraction


def day_text(seconds: float, *, brief: bool = False) -> str:
    """The date of that moment. A `brief` one leaves out the present year."""
    day = QDateTime.fromSecsSinceEpoch(int(seconds)).date()
    if brief and day.year() == QDate.currentDate().year():
        return QLocale().toString(day, translate("Wording", "d MMM", "A date's pattern, in Qt's letters"))
    return QLocale().toString(day, translate("Wording", "d MMM yyyy", "A date's pattern, in Qt's letters"))


def plain_caption(caption: QAction | str) -> str:
    """Without its dots and its access key, which Japanese and Chinese put after it in brackets."""
    text = caption.text() if isinstance(caption, QAction) else caption
    return re.sub(r"\s*\(&\w\)|&(.)", r"\1", text).rstrip("…")


def phrases() -> Phrases:
    pattern = translate("Wording", "yyyy-MM-dd", "The pattern of the date under a document's title, in Qt's letters")
    return Phrases(
        untitled=translate("Wording", "Transcript"),
        speaker=translate("Wording", "Speaker {0}"),
        missing=translate("Wording", "(Speech up to {0} could not be transcribed.)"),
        choose_recording=translate("Wording", "To listen, choose the recording:"),
        date=lambda day: QLocale().toString(QDate.fromString(day, Qt.DateFormat.ISODate), pattern),
    )
