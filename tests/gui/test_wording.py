"""The window recommends nothing that only a terminal can do."""

import importlib
import re
from pathlib import Path
from string import Formatter

import offscribe_app
import offscribe_recognizer
from offscribe_app.gui.wording import ProblemWording, describe
from offscribe_recognizer.core.errors import Code, DownloadError
from offscribe_recognizer.models.messages import HubCode, ModelCode

FOR_A_TERMINAL = re.compile(r"(?<![\w-])--?[a-z]|`|\boffscribe [a-z]|\b[A-Z]{2,}_[A-Z_]+\b|\b(pip|apt|git) [a-z]|\w=")
SENTENCES = ProblemWording().sentences()

# Only the Python API or the command line can cause these.
NEVER_IN_THE_WINDOW = {
    "CaptureCode.TWO_MICROPHONES",
    "CaptureCode.TWO_OUTPUTS",
    "CoreCode.VOCABULARY_TYPE",
    "TranscriptCode.TARGET_EXISTS",
    "TranscriptCode.UNKNOWN_SUFFIX",
    "WhisperCode.EXPORT_EXISTS",
}


def all_codes():
    for package in (offscribe_app, offscribe_recognizer):
        root = Path(package.__file__).parent
        for path in root.rglob("*.py"):
            if "(Code):" in path.read_text(encoding="utf-8"):
                importlib.import_module(".".join(path.relative_to(root.parent).with_suffix("").parts))
    return [code for kind in Code.__subclasses__() for code in kind]


def fields(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


def test_no_sentence_names_a_flag_a_command_or_a_variable():
    sentences = {str(code): SENTENCES.get(code, code.value) for code in all_codes()}
    assert {name for name, sentence in sentences.items() if FOR_A_TERMINAL.search(sentence)} == NEVER_IN_THE_WINDOW


def test_the_windows_sentences_need_only_the_facts_that_the_message_has():
    assert [code for code, sentence in SENTENCES.items() if not fields(sentence) <= fields(code.value)] == []


def test_a_nested_message_is_worded_too_and_foreign_text_is_left_alone():
    error = DownloadError(ModelCode.DOWNLOAD_FAILED(model="{--x}", reason=HubCode.GATED(page="hub/x")))
    assert "HF_TOKEN" in str(error)
    assert describe(error).startswith("Cannot download the model {--x}: ") and "HF_TOKEN" not in describe(error)
