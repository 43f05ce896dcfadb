import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from offscribe_app.platform import autostart
from offscribe_app.services.dictation.history import recent_dictations, remember_dictation
from offscribe_app.services.dictation.text import SPOKEN_BREAKS, finished_text


@pytest.mark.parametrize(
    ("language", "heard", "typed"),
    [
        ("en", "Dear Anna, new paragraph. Um, thanks. Newline, see you.", "Dear Anna,\n\nThanks.\nSee you."),
        ("en", "New line. New line.", "\n\n"),
        ("en", "We sell a new line of renew lines.", "We sell a new line of renew lines."),
        ("de", "Es geht um Geld. Neue Zeile äh, danke", "Es geht um Geld.\nDanke"),
        ("zh", "你好。换行，再见", "你好。\n再见"),
        ("ja", "えーと、明日は、あのー雨です。改行。へえー、そう", "明日は、雨です。\nへえー、そう"),
        ("zh", "嗯，我想，呃明天去。嗯。", "我想，明天去。嗯。"),
        ("de", "new line", "new line"),
        ("en", "Um.", ""),
    ],
)
def test_spoken_breaks_and_fillers_go_by_the_language(language, heard, typed):
    assert finished_text(heard, language, spoken_breaks=True, remove_fillers=True) == typed


def test_every_listed_phrase_makes_its_break():
    for language, kinds in SPOKEN_BREAKS.items():
        for phrases, made in zip(kinds, ("\n", "\n\n"), strict=True):
            for phrase in phrases.split("|"):
                assert (
                    finished_text(f"1. {phrase}, 2", language, spoken_breaks=True, remove_fillers=False) == f"1.{made}2"
                )


@given(st.lists(st.text(max_size=5) | st.sampled_from(["\r\n", "\t", "\x1b", "\x08", "\u2028", " new line "])))
def test_text_holds_no_control_key_unless_asked(parts):
    typed = finished_text("".join(parts), "en", spoken_breaks=False, remove_fillers=False)
    assert not [each for each in typed if ord(each) < 32 or 127 <= ord(each) < 160 or each == "\u2028"]


def test_the_first_version_of_the_history_opens_and_a_damaged_one_is_no_obstacle(home):
    file = home / "dictations.json"
    file.write_text('{"version": 1, "dictations": [{"when": "2026-12-31T09:30:00+01:00", "text": "Gr\\u00fc\\u00df"}]}')
    remember_dictation("Next")
    assert [each.text for each in recent_dictations()] == ["Next", "Grüß"]
    file.write_text("[")
    remember_dictation("Again")
    assert len(json.loads(file.read_text())["dictations"]) == 1


@pytest.mark.skipif("sys.platform != 'linux'", reason="it would change the user's own entry")
def test_starting_at_sign_in_is_an_entry_of_the_desktop(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    monkeypatch.setattr("sys.executable", "/my $apps/100%/python")
    autostart.start_at_sign_in(True)
    entry = (tmp_path / "autostart/offscribe.desktop").read_text()
    assert autostart.starts_at_sign_in() and r'Exec="/my \\$apps/100%%/python" "-m" "offscribe" "--tray"' in entry
    autostart.start_at_sign_in(False)
    assert not autostart.starts_at_sign_in()
