"""The window's languages: all text is marked, every translation is there and fits, and the right one is chosen."""

import ast
import re
import shutil
from contextlib import contextmanager
from dataclasses import replace
from string import Formatter
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QLocale, QTranslator
from PySide6.QtMultimedia import QMediaDevices
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QLineEdit, QTabBar, QWidget

from offscribe_app.gui.choices import named_languages
from offscribe_app.gui.problems import describe, describe_line
from offscribe_app.gui.translation import choose_language, install_language, own_name, window_languages
from offscribe_app.gui.widgets import ElidedLabel
from offscribe_app.gui.wording import day_text, phrases, plain_caption
from offscribe_app.services.jobs import Export
from offscribe_recognizer.audio.messages import AudioCode
from offscribe_recognizer.core.errors import CoreCode
from offscribe_recognizer.diagnostics.messages import DoctorCode
from offscribe_recognizer.engine.messages import EngineCode
from offscribe_recognizer.pipeline.alignment.messages import AlignCode
from offscribe_recognizer.pipeline.messages import PipelineCode
from offscribe_recognizer.transcript.document_style import Chapter, DocumentStyle
from offscribe_recognizer.transcript.parts import ModelIdentity
from offscribe_recognizer.transcript.speakers import numbered_as
from offscribe_recognizer.transcript.transcript import Transcript
from tests.gui.driving import rest
from tests.gui.screens import every_menu, every_screen, open_on_a_transcript
from tests.gui.texts import segments
from tools import translations

LANGUAGES = ("de", "es", "fr", "ja", "pt_BR", "ru", "zh_CN")
FILES = {path.stem.removeprefix("offscribe_"): path for path in sorted(translations.FOLDER.glob("*.ts"))}


def read(path):
    """The forms of each translation, by context, source and comment."""
    return {
        (context.findtext("name"), message.findtext("source"), message.findtext("comment")): [
            form.text or "" for form in message.findall("translation/numerusform") or message.findall("translation")
        ]
        for context in ElementTree.parse(path).iter("context")
        for message in context.iter("message")
    }


def fields(text):
    return {part[1:] for part in Formatter().parse(text) if part[1] is not None} | set(re.findall("%L?n", text))


def access_key(text):
    return (found := re.search(r"&([^&{\s])", text.replace("&&", ""))) and found[1].lower()


@contextmanager
def speaking(qapp, language):
    before = QLocale()
    installed = install_language(qapp, language, QLocale(language))
    try:
        yield
    finally:
        QLocale.setDefault(before)
        for translator in installed:
            qapp.removeTranslator(translator)


@pytest.fixture(scope="module")
def marked(tmp_path_factory):
    """What Qt's tools find in the code today."""
    folder = tmp_path_factory.mktemp("marked")
    translations.update(files := [folder / "offscribe_de.ts", folder / "offscribe_en.ts"])
    return [set(read(file)) for file in files]


def test_every_language_is_offered_by_its_own_name(qapp):
    assert set(window_languages()) == set(FILES) >= {"en", *LANGUAGES}
    assert [own_name(code) for code in ("de", "en", "ja")] == ["Deutsch", "English", "日本語"]


@pytest.mark.parametrize("language", FILES)
def test_every_text_is_translated_with_the_same_fields_and_compiled(language, marked, tmp_path):
    known = read(FILES[language])
    assert set(known) == marked[language == "en"], "run python -m tools.translations"
    assert 'type="unfinished"' not in FILES[language].read_text(encoding="utf-8")
    for (_, source, _), forms in known.items():
        for form in forms:
            assert form.strip() and fields(form) == fields(source), source
            assert bool(access_key(form)) == bool(access_key(source)), source
    translations.release(shutil.copy(FILES[language], tmp_path), fresh := tmp_path / "fresh.qm")
    assert fresh.read_bytes() == window_languages()[language].read_bytes(), "run python -m tools.translations"


# Calls and fields whose text is for programs: keys, names of things, logs and samples to measure.
NOT_SHOWN = {"_make", "QKeySequence", "getLogger", "info", "warning", "error", "exception", "Thread", "TypeVar", "cast"}
NOT_SHOWN |= {"ThreadPoolExecutor", "setStyle", "horizontalAdvance", "_WIDEST_LINE", "_WIDEST_NAME"}
PROSE = re.compile(r"^\W*[A-Z][a-z]+\b(?![+\w])|^[^<]*[a-z]{2,} [a-z]{2,}")
NAMES = {"Offscribe", "Offscribe ", "Offscribe\n", "offscribe dictate --toggle", "English", "Esc", "Del", "to do"}


def literals(node, marked=False):
    """The strings in the code that could be shown, each with whether it is marked for translation."""
    name = ast.unparse(node.func if isinstance(node, ast.Call) else node.targets[0]) if is_named(node) else ""
    if name.split(".")[-1] in NOT_SHOWN or (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)):
        return
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node.value, marked
    if isinstance(node, ast.Call) and name.split(".")[-1] in ("tr", "translate"):
        shown = node.args[name.split(".")[-1] == "translate" :][:1]
        yield from (found for part in shown for found in literals(part, True))
        return
    for field, value in ast.iter_fields(node):
        for child in value if isinstance(value, list) else [value]:
            if isinstance(child, ast.AST) and field not in ("annotation", "returns", "keys", "slice"):
                yield from literals(child, marked)


def is_named(node):
    return isinstance(node, ast.Call | ast.Assign)


def test_all_text_in_the_windows_code_is_marked_where_qt_finds_it(marked):
    sources, missed = {source for _, source, _ in marked[0]}, []
    for path in (translations.ROOT / "app/offscribe_app/gui").rglob("*.py"):
        found = list(literals(ast.parse(path.read_text(encoding="utf-8"))))
        missed += [(path.name, text) for text, is_marked in found if is_marked and text not in sources]
        missed += [(path.name, text) for text, is_marked in found if not is_marked and PROSE.search(text)]
    assert [(name, text) for name, text in missed if text not in NAMES] == []


class Numbering(QTranslator):
    """Puts a number before each text that the files have, so that it can be known again on the screen."""

    def __init__(self):
        super().__init__()
        self.texts = list(dict.fromkeys(key[:2] for key in read(FILES["de"])))
        self._numbers = {key: number for number, key in enumerate(self.texts)}

    def isEmpty(self):
        return False

    def translate(self, context, source, disambiguation=None, n=-1):
        return f"«{self._numbers[context, source]}»{source}" if (context, source) in self._numbers else None

    def behind(self, captions):
        return [self.texts[int(found[1])] for caption in captions if (found := re.match(r"«(\d+)»", caption))]


def captions(screen):
    for part in screen.findChildren(QWidget):
        if part.window() is not screen or not part.isVisible():
            continue
        if isinstance(part, QAbstractButton | QLabel):
            yield part.text()
        elif isinstance(part, QTabBar):
            yield from map(part.tabText, range(part.count()))
        elif isinstance(part, QComboBox):
            yield from map(part.itemText, range(part.count()))
        elif isinstance(part, QLineEdit):
            yield part.placeholderText()
        yield part.accessibleName()


def access_key_groups(window, numbering):
    """The texts of each menu and screen. All that they show must have gone through translation."""
    data = re.compile(
        r"talk|Ada|Ben|train|opened the|Offscribe \d|^Offscribe$|^[/“]|^(int8|fp16|fp32)$|^http|Alt|Ctrl|Shift\+"
    )
    others = {"Press shortcut", "Scroll Left", "Scroll Right", *map(own_name, FILES)}  # not ours
    others |= {each.description() for each in QMediaDevices.audioInputs() + QMediaDevices.audioOutputs()}
    bar = [action.text() for action in window.menuBar().actions()]
    groups = [[action.text() for action in menu] for menu in every_menu(window)]
    groups += [[*captions(screen), *bar * (screen is window)] for _, screen in every_screen(window)]
    prose = {text for group in groups for text in group if re.search("[a-z]{3}", text) and "«" not in text}
    assert {text for text in prose - others if not data.search(text)} == set()
    return [set(numbering.behind(text for text in group if access_key(text))) for group in groups]


def test_every_screen_is_translated_and_no_two_items_share_an_access_key(qapp, launch, tmp_path):
    qapp.installTranslator(numbering := Numbering())
    try:
        groups = access_key_groups(open_on_a_transcript(launch, tmp_path), numbering)
    finally:
        qapp.removeTranslator(numbering)
    assert sum(map(len, groups)) > 200
    for language, path in FILES.items():
        known = read(path)
        for group in groups:
            texts = sorted({known.get((*key, None), [key[1]])[0] for key in group if access_key(key[1])})
            assert len(set(map(access_key, texts))) == len(texts), (language, texts)


def cut_off(screen):
    rest(0.01)  # layouts follow a moment later
    for part in screen.findChildren(QWidget):
        is_caption = isinstance(part, QAbstractButton | QLabel) and part.text() and not isinstance(part, ElidedLabel)
        if part.isVisible() and (is_caption or isinstance(part, QTabBar)):
            if isinstance(part, QLabel) and part.wordWrap():
                fits = part.heightForWidth(part.width()) <= part.height()
            else:
                fits = part.sizeHint().width() <= part.width()
            fits &= part.visibleRegion().boundingRect().width() in (0, part.width())  # or it scrolls sideways
            yield from [] if fits else [part.text() if is_caption else part.tabText(0)]


def test_german_fits_a_small_screen(qapp, launch, tmp_path):
    with speaking(qapp, "de"):
        window = open_on_a_transcript(launch, tmp_path)
        window.resize(1366, 690)
        for name, screen in every_screen(window):
            assert list(cut_off(screen)) == [], name
            assert screen.minimumWidth() <= 1366 and screen.minimumSizeHint().height() <= 690, name


@pytest.mark.parametrize(
    ("variable", "setting", "system", "language", "locale"),
    [
        (None, None, "de_AT", "de", "de_AT"),
        (None, None, "pt_PT", "pt_BR", "pt_PT"),
        (None, None, "it_IT", "en", "it_IT"),
        (None, None, "zh_TW", "en", "zh_TW"),
        (None, "en", "de_DE", "en", "en_US"),
        ("ja", "fr", "de_DE", "ja", "ja_JP"),
        (" pt-br", None, "en_GB", "pt_BR", "pt_BR"),
        ("RU", None, "en_GB", "ru", "ru_RU"),
        ("de_DE.UTF-8", None, "de_CH", "de", "de_CH"),
        ("zh", None, "C", "zh_CN", "zh_CN"),
        ("../x", "fr", "en_GB", "fr", "fr_FR"),
    ],
)
def test_the_variable_comes_before_the_setting_and_the_system(monkeypatch, variable, setting, system, language, locale):
    monkeypatch.setenv("OFFSCRIBE_LANGUAGE", variable or "")
    assert choose_language(setting, QLocale(system)) == (language, QLocale(locale))


def test_dates_numbers_plurals_and_the_names_of_languages_follow(qapp):
    with speaking(qapp, "de"):
        assert re.fullmatch(r"1[45]\. März 2020", day_text(1584230000))
        assert "1,25" in describe(AlignCode.MOVED_LATER(first=1, last=2, seconds=1.25))
        assert "1,5 GB" in describe(DoctorCode.MEMORY(free="1.5 GB", total="8.0 GB"))
        assert "Japanisch" in describe(PipelineCode.LANGUAGE_MISSING(model="m", language="Japanese", instead="n"))
        assert dict(named_languages())["fr"] == "Französisch"
        assert str(AudioCode.NO_AUDIO()).startswith("has no audio track")
    with speaking(qapp, "ru"):
        assert (
            len({re.sub(r"\d", "", qapp.translate("QueueActions", "%Ln recordings", None, n)) for n in (1, 2, 5)}) == 3
        )
    with speaking(qapp, "en"):
        assert qapp.translate("QueueActions", "%Ln recordings", None, 1) == "1 recording"


@given(st.text(max_size=20))
def test_a_stored_line_is_worded_as_its_message_is(qapp, foreign):
    messages = [
        AlignCode.NOT_SPOKEN(line=3, text=f"{foreign} crashed"),
        AlignCode.MOVED_EARLIER(first=1, last=9, seconds=2.5),
        AudioCode.IN_FILE(name="a.wav", problem=AudioCode.BAD_RATE(rate=1000, lowest=4000, highest=384000)),
        AudioCode.IN_FILE(name="a.wav", problem=AudioCode.NO_SUCH_TRACK(wanted="de", tracks="1")),
        EngineCode.SPEECH_FAILED(cause=EngineCode.NO_WORDS()),
        PipelineCode.OTHER_MODEL(model="parakeet", language="Japanese", other="turbo"),
    ]
    with speaking(qapp, "de"):
        for message in messages:
            assert describe_line(str(message)) == describe(message) != str(message)
        assert describe(CoreCode.VERBATIM(text="{0}: not one of ours")) == "{0}: not one of ours"


def test_a_document_has_its_heading_in_the_windows_language(qapp):
    transcript = Transcript(segments=tuple(segments()), language="en", duration=60.0, model=ModelIdentity("tiny", ""))
    with speaking(qapp, "ja"):
        chapter = Chapter(transcript, date="2026-03-01", phrases=phrases())
        page = Export(document=DocumentStyle(heading=True)).content("html", chapter).decode()
        assert plain_caption("開く(&O)…") == "開く"
    assert "<title>文字起こし</title>" in page and "2026年3月1日" in page and "To listen" not in page


def test_translating_the_speakers_numbers_merges_nobody():
    first = segments()[0]
    spoken = [replace(first, speaker=name) for name in ("Speaker 1", "Sprecher 1", "Ada", "Speaker 3", None)]
    names = [one.speaker for one in numbered_as(spoken, "Sprecher {0}")]
    assert names == ["Sprecher 2", "Sprecher 1", "Ada", "Sprecher 3", None]
