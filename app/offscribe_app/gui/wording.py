"""Times, sizes, progress and problems as the window words them."""

import html
import math
import re

from PySide6.QtCore import QCoreApplication, QLocale, QObject

from offscribe_app.library.messages import LibraryCode
from offscribe_app.server.config import ServerCode
from offscribe_app.services.messages import ServiceCode
from offscribe_recognizer.audio.messages import AudioCode
from offscribe_recognizer.core.clock import clock
from offscribe_recognizer.core.errors import Code, Message, OffscribeError
from offscribe_recognizer.core.progress import Progress
from offscribe_recognizer.diagnostics.messages import InspectCode, RemedyCode, TuneCode
from offscribe_recognizer.engine.messages import EngineCode
from offscribe_recognizer.models.catalogue import ModelPurpose, purpose_of
from offscribe_recognizer.models.messages import HubCode, ModelCode
from offscribe_recognizer.pipeline.messages import PipelineCode

translate = QCoreApplication.translate


def length_text(seconds: float) -> str:
    """A recording's length. As 0:00, a short one would look empty or unread."""
    return f"<{clock(1)}" if 0 < seconds < 1 else clock(seconds)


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
    what = translate("Wording", "the model {0}").format(event.subject)
    if purpose_of(event.subject) is ModelPurpose.SPEAKERS:
        what = translate("Wording", "the speaker models")
    if (total := event.total or 0) <= 1:
        return translate("Wording", "Connecting, to download {0}…").format(what), None
    sentence = translate("Wording", "Downloading {0}: {1} of {2}. This is needed only once.")
    sizes = file_size(int(event.done)), file_size(int(total))
    return sentence.format(what, *sizes), event.fraction


def describe(problem: Message | Exception | str) -> str:
    """The window's sentence for a problem: its own if it has one for the code, and otherwise the English line."""
    message = problem.message if isinstance(problem, OffscribeError) else problem
    if not isinstance(message, Message):
        return str(message)
    template = ProblemWording().sentences().get(message.code, message.code.value)
    params = {name: describe(value) if isinstance(value, Message) else value for name, value in message.params.items()}
    return str(template).format_map(params)


class ProblemWording(QObject):
    def sentences(self) -> dict[Code, str]:
        """For the codes whose English line recommends a flag, a command or a variable, or needs the file's name before
        it, which a row leaves out. The fields are the message's params."""
        return {
            ModelCode.UNKNOWN: self.tr(
                "Unknown model {name!r}: choose one under File > Models, or give a Hugging Face id or a folder there."
            ),
            ModelCode.MISSPELT: self.tr(
                "Unknown model {name!r} (did you mean {guess}?): choose one under File > Models."
            ),
            ModelCode.LFS_POINTER: self.tr(
                "{file} is only a Git LFS pointer: download the file itself into that folder."
            ),
            ModelCode.NOTHING_TO_REMOVE: self.tr("There is nothing of {model} in {folder}."),
            ModelCode.SPARE_WEIGHTS: self.tr(
                "The model {model} is prepared. You can now free {size} of disk space under File > Models."
            ),
            ModelCode.NOTHING_TO_FREE: self.tr("{model} has no downloaded weights to free."),
            ModelCode.WEIGHTS_FREED: self.tr(
                "This needs the weights of {model}, which were freed: download it again under File > Models."
            ),
            PipelineCode.NO_DETECTOR: self.tr(
                "The model {model} cannot tell which language is spoken: choose the language, or download the model "
                "{detector}, which can. {cause}"
            ),
            HubCode.SAVED_TOKEN_REFUSED: self.tr(
                "{host} does not accept the token that is saved on this computer; check the name and the token"
            ),
            ModelCode.DISK_ERROR: self.tr(
                "Cannot {action} in {folder} ({reason}): check that folder, or choose another under File > Models."
            ),
            ModelCode.DISK_FULL: self.tr(
                "Not enough disk space to {action} in {folder}: free some space, or choose another folder under File > "
                "Models."
            ),
            ModelCode.DISK_SHORT: self.tr(
                "Not enough disk space to {action} in {folder}: free {size}, or choose another folder under File > "
                "Models."
            ),
            HubCode.OFFLINE: self.tr(
                "it is not on this computer, and Hugging Face downloads are switched off here; choose a model that is "
                "here"
            ),
            HubCode.BAD_ENDPOINT: self.tr(
                "the Hugging Face address that is set on this computer is not valid; have it corrected"
            ),
            HubCode.BAD_TOKEN: self.tr(
                "the Hugging Face token that is set on this computer is not valid; have it corrected"
            ),
            HubCode.TOKEN_REFUSED: self.tr(
                "{host} does not accept the token that is set on this computer; check the name and the token"
            ),
            HubCode.GATED: self.tr(
                "it is gated; accept its terms at {page}, download its files there, and add their folder under File > "
                "Models"
            ),
            HubCode.NO_SUCH_MODEL: self.tr(
                "there is no such folder here and no public model of that name on {host}; check the name"
            ),
            HubCode.PROXY_PASSWORD: self.tr(
                "the proxy wants a password; ask the network's administrator, or try another network"
            ),
            EngineCode.OUT_OF_MEMORY: self.tr(
                "Not enough memory for this model: close other programs, choose a lower quality, or have Offscribe use "
                "as little memory as possible under Settings > Advanced."
            ),
            EngineCode.CANNOT_RUN: self.tr(
                "The model cannot run ({cause}): choose the precision fp32 under Settings > Advanced, or another "
                "quality."
            ),
            EngineCode.NO_FP16_ON_CPU: self.tr(
                "The processor cannot compute in fp16: choose another precision under Settings > Advanced, or a "
                "graphics card."
            ),
            AudioCode.IS_FOLDER: self.tr("a folder, not a recording; choose a file in it"),
            AudioCode.IS_DEVICE: self.tr("a pipe or a device, not a recording; save the sound to a file first"),
            AudioCode.IS_PLAYLIST: self.tr(
                "a playlist or link, not a recording; choose the recordings that it points to"
            ),
            AudioCode.IS_WEB_PAGE: self.tr("a web page, not a recording; download the recording again"),
            AudioCode.EMPTY: self.tr("empty (0 bytes); copy or download it again"),
            AudioCode.ONLY_A_TAG: self.tr("incomplete: it holds a tag but no sound; copy or download it again"),
            AudioCode.ENDS_BEFORE_SOUND: self.tr(
                "incomplete: it ends before its sound begins; copy or download it again"
            ),
            AudioCode.INDEX_MISSING: self.tr(
                "incomplete or damaged: its index is missing; copy or download it again, or let the recorder finish"
            ),
            AudioCode.HEADER_MISSING: self.tr(
                "incomplete or damaged: part of its header is missing; copy or download it again, or let the recorder "
                "finish"
            ),
            AudioCode.BEGINNING_MISSING: self.tr(
                "incomplete or damaged: its beginning is missing; copy or download it again, or let the recorder finish"
            ),
            AudioCode.NOT_MEDIA: self.tr(
                "not an audio or video file that can be read; check that it plays, or export it as WAV or MP3"
            ),
            AudioCode.UNDECODABLE: self.tr(
                "not a recording that can be decoded: it is damaged, incomplete or copy-protected; check that it plays"
            ),
            AudioCode.TOO_LONG: self.tr("longer than the limit of {hours} hours; split it into shorter recordings"),
            EngineCode.NO_SUCH_PRECISION: self.tr(
                "{folder} has no {precision} graphs: choose the precision {choices} under Settings > Advanced."
            ),
            ServiceCode.OUTPUT_LEFT_ALONE: self.tr(
                "{path} was edited, or not written by Offscribe, and is left alone. Rename it, or export to another "
                "folder."
            ),
            LibraryCode.CANNOT_OPEN: self.tr(
                "{path}: the library cannot be opened: {reason}. Check that folder and its drive."
            ),
            LibraryCode.READ_ONLY: self.tr("{path}: the library is read-only. Check its permissions and its drive."),
            LibraryCode.TOO_NEW: self.tr("{path}: the library is from a newer Offscribe. Update Offscribe."),
            ServerCode.HOST_REFUSED: self.tr(
                "A request for the name {host!r:.100} was refused: give that program the address above."
            ),
            ServerCode.ORIGIN_REFUSED: self.tr(
                "A request from {origin!r:.100} was refused: if you trust it, add it to “Allowed web apps”."
            ),
            ServiceCode.NOT_A_FILE: self.tr("not an ordinary file; save the recording as one first"),
            RemedyCode.FREE_MEMORY: self.tr(
                "Close other programs, choose a lower quality, or have Offscribe use as little memory as possible under"
                " Settings > Advanced."
            ),
            RemedyCode.KEEP_ONE_RUNTIME: self.tr("Uninstall these packages with pip, then install only {kept}."),
            RemedyCode.GET_MODEL: self.tr(
                "Download {model} under File > Models, or transcribe something while you are online."
            ),
            RemedyCode.REMOVE_MODEL: self.tr("Remove {model} under File > Models."),
            RemedyCode.REPLACE_MODEL: self.tr("Remove {model} under File > Models, then download it again."),
            RemedyCode.USE_FP32: self.tr("Choose the precision fp32 under Settings > Advanced. {otherwise}"),
            TuneCode.NONE_WORKS: self.tr(
                "No set-up could be confirmed, so nothing was saved: “Check this computer” may show why."
            ),
            InspectCode.MODEL_FAILED: self.tr("{model}: {device} {failure}; try “Check this computer”."),
            InspectCode.FILE_FAILED: self.tr(
                "{path}: {device} {failure}; the file may need other inputs than the random ones that it got."
            ),
            InspectCode.INPUT_TOO_LARGE: self.tr(
                "The input {name} would hold {count:.3g} values, so this graph can be listed but not run."
            ),
        }
