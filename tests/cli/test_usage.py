import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from offscribe_app.cli import flags, transcribe
from offscribe_app.cli.verbs import VERBS, Parser
from offscribe_app.library.settings import update_settings
from offscribe_app.main import main
from offscribe_recognizer.core.options import Options, Vocabulary


def parsed(*words):
    parser = Parser()
    transcribe.configure(parser)
    return parser.read(list(words))


def test_help_imports_nothing_heavy():
    program = f"""
import sys
from offscribe_app.main import main
assert main(["--help"]) == 0
for verb in {list(VERBS)}:
    assert main([verb, "--help"]) == 0
import offscribe_app.services.queue
print(sorted({{"numpy", "onnxruntime", "av", "PySide6", "rich"}} & sys.modules.keys()))
"""
    output = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert "--output_format" in output
    assert output.endswith("[]\n")


@pytest.mark.parametrize("words", [[], ["talk.mp3", "missing"], ["folder"]])
def test_no_arguments_or_only_paths_open_the_window(words, tmp_path, monkeypatch):
    (tmp_path / "folder").mkdir()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setitem(sys.modules, "offscribe_app.gui.main", SimpleNamespace(main=lambda paths: ("window", paths)))
    assert main(words) == ("window", words)


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("transcibe a.wav", "did you mean 'offscribe transcribe'"),
        ("frobnicate", "neither a command nor a file"),
        ("a.wav --model tiny", "A command must come first"),
        ("transcribe", "Name a recording"),
        ("transcribe a.wav --mode tiny", "Unknown option --mode"),
        ("transcribe a.wav --model tny", "Unknown model 'tny'"),
        ("transcribe a.wav --language Klingon", "Unknown language"),
        ("transcribe a.wav -f odt", "Unknown format 'odt'"),
        ("transcribe a.wav -f ,", "Unknown format"),
        ("transcribe a.wav --beam-size 0", "beam_size"),
        ("transcribe a.wav --max_line_width 0", "max_line_width"),
        ("transcribe a.wav --device gpu", "Unknown device"),
        ("transcribe a.wav -o a.wav/out", "is a file"),
        ("transcribe a.wav -o - -f all", "one format"),
        ("transcribe a.wav -o - --json", "-f json"),
        ("transcribe a.wav --vocabulary none.txt", "none.txt"),
        ("transcribe --files_from none.txt", "none.txt cannot be read"),
        ("transcribe - --dry_run", "standard input"),
        ("align script.txt talk.mp3", "recording comes first"),
        ("watch a.wav", "not a folder"),
        ("watch . --settle nan", "--settle"),
        ("search", "TEXT"),
    ],
)
def test_wrong_usage_gets_one_line_and_status_2(line, told, tmp_path, monkeypatch, capsys, home):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.wav").touch()
    assert main(line.split()) == 2
    output, (message,) = (captured := capsys.readouterr()).out, captured.err.splitlines()
    assert told in message
    assert not output
    assert not list(home.iterdir())


def test_flags_take_both_spellings_and_paths_stand_anywhere():
    dashed = parsed("a-b.wav", "--beam-size=3", "c.wav", "--no-library", "--initial-prompt", "x-y", "--", "--d-e.wav")
    assert dashed == parsed("--beam_size", "3", "--no_library", "--initial_prompt=x-y", "--", *dashed.words)
    assert dashed.words == ["a-b.wav", "c.wav", "--d-e.wav"]


def test_flags_reach_the_order(tmp_path):
    (tmp_path / "names.txt").write_text("Okonkwo")
    line = "--language MIXED --track de --chinese-script Traditional --vad off --tail-paddings 200 -f ALL,.docx"
    order = flags.order_from(
        parsed(*line.split(), "--max-line-count", "1", "--vocabulary", str(tmp_path / "names.txt"))
    )
    chosen = {"language": "mixed", "track": "de", "chinese_script": "traditional", "vad": "off", "tail_paddings": 200}
    assert order.options == Options(**chosen, vocabulary=Vocabulary(("Okonkwo",)))
    assert order.export.formats == ("txt", "srt", "vtt", "tsv", "json", "docx")
    assert order.export.subtitles.max_line_count == 1


def test_the_saved_model_stands_in_for_an_absent_flag():
    update_settings(model="base", threads=1, language="de")
    order = flags.order_from(parsed("--threads", "2"))
    assert (order.setup.model, order.setup.threads, order.options.language) == ("base", 2, None)


def test_the_quote_that_cmd_leaves_on_a_folder_is_dropped():
    assert flags.user_path('My talks"') == Path("My talks")


def test_an_unexpected_error_is_one_line_and_its_log_holds_no_speech(monkeypatch, capsys, home):
    speech = "a confession"
    monkeypatch.setattr(transcribe, "run", lambda arguments: int(speech))
    assert main(["transcribe"]) == 1
    assert len(capsys.readouterr().err.splitlines()) == 1
    log = (home / "logs" / "faults.log").read_text()
    assert "ValueError" in log
    assert speech not in log
