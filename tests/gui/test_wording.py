"""The window recommends nothing that only a terminal can do."""

import re
from string import Formatter

from offscribe_app.gui.problems import ProblemWording, describe
from offscribe_recognizer.core.errors import DownloadError
from offscribe_recognizer.models.messages import HubCode, ModelCode
from tools.translations import window_codes

FOR_A_TERMINAL = re.compile(r"(?<![\w-])--?[a-z]|`|\boffscribe [a-z]|\b[A-Z]{2,}_[A-Z_]+\b|\b(pip|apt|git) [a-z]|\w=")
SENTENCES = ProblemWording().sentences()


def fields(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


def test_no_sentence_names_a_flag_a_command_or_a_variable():
    sentences = {str(code): SENTENCES.get(code, code.value) for code in window_codes()}
    assert {name for name, sentence in sentences.items() if FOR_A_TERMINAL.search(sentence)} == set()


def test_the_windows_sentences_need_only_the_facts_that_the_message_has():
    assert [code for code, sentence in SENTENCES.items() if not fields(sentence) <= fields(code.value)] == []


def test_a_nested_message_is_worded_too_and_foreign_text_is_left_alone():
    error = DownloadError(ModelCode.DOWNLOAD_FAILED(model="{--x}", reason=HubCode.GATED(page="hub/x")))
    assert "HF_TOKEN" in str(error)
    assert describe(error).startswith("Cannot download the model {--x}: ") and "HF_TOKEN" not in describe(error)
