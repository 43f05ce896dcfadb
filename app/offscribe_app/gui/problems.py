"""The messages of the recognizer and the services, as the window words them."""

import re
from string import Formatter
from typing import Any

from PySide6.QtCore import QCoreApplication, QLocale, QObject

from offscribe_app.gui.stored_lines import Written, message_of
from offscribe_app.library.messages import LibraryCode
from offscribe_app.server.config import ServerCode
from offscribe_app.services.messages import ServiceCode
from offscribe_recognizer.audio.messages import AudioCode
from offscribe_recognizer.core.errors import Code, CoreCode, Message, OffscribeError
from offscribe_recognizer.diagnostics.messages import InspectCode, RemedyCode, TuneCode
from offscribe_recognizer.engine.messages import EngineCode
from offscribe_recognizer.models.messages import HubCode, ModelCode
from offscribe_recognizer.pipeline.messages import PipelineCode

COUNTS = ("count", "channels", "cores", "hours")  # a message with such a fact has plural forms
_SIZES = ("size", "free", "total")  # these come as text, such as 1.5 GB


def describe(problem: Message | Exception | str) -> str:
    """The window's own sentence for the code if it has one, and otherwise the English line's translation."""
    message = problem.message if isinstance(problem, OffscribeError) else problem
    if not isinstance(message, Message):
        return str(message)
    if message.code is CoreCode.VERBATIM:
        return describe_line(str(message))
    count = next((str(message.params[name]) for name in COUNTS if name in message.params), "")
    plural = int(count) if count.isdecimal() else -1
    template = ProblemWording().sentences(plural).get(message.code)
    template = template or QCoreApplication.translate("Messages", message.code.value, None, plural)
    return _LocalFormatter().vformat(template, (), {name: _fact(name, fact) for name, fact in message.params.items()})


def describe_line(line: str) -> str:
    """For a message that was stored in English, as a transcript's warnings are."""
    return describe(message_of(line) or line)


def _fact(name: str, value: object) -> object:
    if isinstance(value, Message):
        return describe(value)
    if name == "language":
        return type(value)(QCoreApplication.translate("Languages", value)) if isinstance(value, str) else value
    return _in_local_digits(value) if name in _SIZES and isinstance(value, str) else value


def _in_local_digits(figure: str) -> str:
    separators = {".": QLocale().decimalPoint(), ",": QLocale().groupSeparator()}
    return figure.translate(str.maketrans(separators))


class _LocalFormatter(Formatter):
    def convert_field(self, value: Any, conversion: str | None) -> Any:
        return value if isinstance(value, Written) else super().convert_field(value, conversion)

    def format_field(self, value: Any, format_spec: str) -> str:
        text = str(value) if isinstance(value, Written) else format(value, format_spec)
        return _in_local_digits(text) if re.search("[,fg]", format_spec) else text


class ProblemWording(QObject):
    def sentences(self, count: int = -1) -> dict[Code, str]:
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
            AudioCode.TOO_LONG: self.tr(
                "longer than the limit of {hours} hours; split it into shorter recordings", "", count
            ),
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
