"""Opens the engine on a GPU. This runs in the child."""

from offscribe_recognizer.core.options import Setup
from offscribe_recognizer.core.progress import Listener, Progress, Stage
from offscribe_recognizer.engine.fallback import Attempt
from offscribe_recognizer.engine.protocols import Engine
from offscribe_recognizer.families.whisper.checkpoint import Checkpoint
from offscribe_recognizer.families.whisper.comparison import TOLERANCE, difference, read_sample
from offscribe_recognizer.families.whisper.cpu import open_cpu_network
from offscribe_recognizer.families.whisper.engine import WhisperEngine
from offscribe_recognizer.families.whisper.gpu_network import GpuNetwork
from offscribe_recognizer.families.whisper.tokens import Tokens
from offscribe_recognizer.models.store import LocalModel
from offscribe_recognizer.runtime.failures import Failure, Fault
from offscribe_recognizer.runtime.heartbeat import Heartbeat


def open_gpu_engine(
    model: LocalModel, attempt: Attempt, setup: Setup, listener: Listener, heartbeat: Heartbeat
) -> Engine:
    checkpoint = Checkpoint(model.folder)
    tokens = Tokens(checkpoint)

    def open_network() -> GpuNetwork:
        network = GpuNetwork(checkpoint, attempt.gpu, attempt.precision, attempt.windows, heartbeat)
        if attempt.compare:
            _compare(network, model, tokens, setup.threads, listener)
        return network

    return WhisperEngine(open_network, tokens)


def _compare(network: GpuNetwork, model: LocalModel, tokens: Tokens, threads: int | None, listener: Listener) -> None:
    """The CPU goes first, and frees its memory before the GPU has taken any. Its graphs stay, ready for a failure."""

    def report(fraction: float) -> None:
        listener(Progress(Stage.PREPARING, model.name, fraction, 1.0))

    report(0.0)
    on_cpu = Setup(threads=threads, low_memory=True)
    reference = read_sample(
        open_cpu_network(
            model,
            on_cpu,
            lambda e: report(e.done / 2) if isinstance(e, Progress) and e.stage is Stage.PREPARING else listener(e),
        ),
        tokens,
    )
    report(0.6)
    if (gap := difference(network, tokens, reference)) > TOLERANCE:
        raise Fault(Failure.WRONG_RESULT, f"probabilities differ from the CPU's by {gap:.2f}")
    report(1.0)
