from offscribe_recognizer.core.options import Options, Vocabulary
from offscribe_recognizer.families.whisper.model import WhisperModel


def test_the_prompt_ends_with_what_matters_most():
    assert WhisperModel.prompt(Options(), "en") == ""
    options = Options(
        vocabulary=Vocabulary(("Zoë Müller", "O'Brien"), (("off scribe", "Offscribe"),)), initial_prompt="A radio talk."
    )
    assert WhisperModel.prompt(options, "en") == "Offscribe, O'Brien, Zoë Müller. A radio talk."
    assert WhisperModel.prompt(Options(vocabulary=Vocabulary(("张三", "李四"))), "zh") == "李四、张三。"
    many = WhisperModel.prompt(Options(vocabulary=Vocabulary(tuple(f"Name{number}" for number in range(5000)))), "en")
    assert many.endswith("Name1, Name0.")
    assert len(many) <= 1000
