"""What a vocabulary gains, and what unrelated terms cost: python -m benchmarks.vocabulary SPEECH --model parakeet"""

import argparse
import random
from collections import Counter
from pathlib import Path

import jiwer

from benchmarks.accuracy import units
from benchmarks.material import manifest
from offscribe import Recognizer, Vocabulary
from offscribe_recognizer.families.whisper.checkpoint import Checkpoint
from offscribe_recognizer.families.whisper.tokens import Tokens
from offscribe_recognizer.models.store import fetch_model

_UNRELATED = 200


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("speech", type=Path, help="the folder that holds the sets hard and read")
    parser.add_argument("--model", default="parakeet")
    arguments = parser.parse_args()
    rows = manifest(arguments.speech / "hard")
    said = [units(row["text"], "en") for row in rows]
    elsewhere = Counter(
        word for row in manifest(arguments.speech / "read") for word in units(row["text"], "en").split()
    )
    tokens = Tokens(Checkpoint(fetch_model("tiny", None).folder))

    def is_term(word: str) -> bool:
        """The references have no capitals to tell names by. An everyday word is one of Whisper's tokens."""
        return word.isalpha() and len(tokens.encode(f" {word}")) > 1

    rare = [{word for word in text.split() if word not in elsewhere and is_term(word)} for text in said]
    others = sorted(word for word, count in elsewhere.items() if count == 1 and is_term(word))
    unrelated = random.Random(0).sample([word for word in others if word not in " ".join(said)], _UNRELATED)
    lists = {"none": [set()] * len(rows), "its rare words": rare, "unrelated": [set(unrelated)] * len(rows)}
    with Recognizer(arguments.model, device="cpu") as recognizer:
        for name, terms in lists.items():
            files = (arguments.speech / "hard" / row["audio"] for row in rows)
            heard = [
                units(recognizer.transcribe(file, language="en", vocabulary=Vocabulary(tuple(sorted(own)))).text, "en")
                for file, own in zip(files, terms, strict=True)
            ]
            scored = jiwer.process_words(said, heard)
            missed = sum(len(own - set(text.split())) for own, text in zip(rare, heard, strict=True))
            errors = scored.substitutions + scored.deletions + scored.insertions
            print(f"Terms: {name}. {missed} of {sum(map(len, rare))} rare words missed, {errors} errors", flush=True)


if __name__ == "__main__":
    main()
