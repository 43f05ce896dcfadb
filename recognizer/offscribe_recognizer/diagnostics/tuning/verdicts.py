"""Which trials are right, and which of them wins. Pure functions of the measurements."""

from collections.abc import Sequence
from dataclasses import dataclass

from offscribe_recognizer.diagnostics.speech import word_error
from offscribe_recognizer.diagnostics.tuning.trials import Trial

USUAL_MAX_LOSS = 3.0
NOISE = 1.05  # a smaller gain is no reason to leave the default


@dataclass(frozen=True)
class Judge:
    trials: Sequence[Trial]  # in the order tried
    reference: Trial | None
    chosen_max_loss: float | None

    @property
    def default(self) -> Trial | None:
        """What `auto` ends up with untuned: the first that runs."""
        return next((trial for trial in self.trials if trial.seconds), None)

    @property
    def max_loss(self) -> float:
        """Unless the user sets it, the CPU's usual set-up always passes: on a few words, its loss is mostly chance."""
        if self.chosen_max_loss is not None:
            return self.chosen_max_loss
        usual = next((trial for trial in self.trials if trial.candidate.gpu is None), None)
        return max(USUAL_MAX_LOSS, (usual and self.loss(usual)) or 0.0)

    def loss(self, trial: Trial) -> float | None:
        if not (self.reference and self.reference.readings and trial.readings):
            return None
        return max(word_error(self.reference.readings[0], reading) for reading in set(trial.readings))

    def fault(self, trial: Trial) -> str | None:
        """What is wrong with the text that it has given so far."""
        if len(set(trial.readings)) > 1:
            return "unsteady: the text changes from run to run"
        if (loss := self.loss(trial)) is None:
            return None
        if loss > self.max_loss:
            return f"loss above {self.max_loss:.3g}"
        if self.max_loss == 0 and self.reference and trial.readings[0] != self.reference.readings[0]:
            return "punctuation or capitals differ"
        return None

    def rejection(self, trial: Trial) -> str | None:
        unchecked = "not checked: the fp32 reference did not run" if self.loss(trial) is None else None
        return self.fault(trial) or trial.stopped or unchecked

    def fastest(self, trials: Sequence[Trial] | None = None) -> Trial | None:
        accepted = (trial for trial in (self.trials if trials is None else trials) if not self.rejection(trial))
        return min(accepted, key=lambda trial: trial.median, default=None)

    def winner(self) -> Trial | None:
        """The default, unless it is rejected or another is clearly faster."""
        default = self.default
        if default is None or self.rejection(default):
            return self.fastest()
        return self.fastest([trial for trial in self.trials if clearly_beats(trial, default)]) or default


def clearly_beats(trial: Trial, other: Trial) -> bool:
    """Beyond noise in the median, and in every single pass."""
    return bool(trial.seconds) and trial.median * NOISE < other.median and max(trial.seconds) < min(other.seconds)
