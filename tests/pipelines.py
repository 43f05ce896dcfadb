from offscribe_recognizer.families.whisper.decoder import WhisperDecoder


def updates_of(pipeline, *requests):
    return [update for _, update in pipeline.run(requests)]


def tamper(monkeypatch, change):
    """Alter what the model heard, for the faults that it cannot be made to commit on demand."""
    heard = WhisperDecoder._hypothesis
    monkeypatch.setattr(
        WhisperDecoder, "_hypothesis", lambda self, begun, *rest: change(begun.attempt, heard(self, begun, *rest))
    )
