"""The GPU's graphs on the CPU provider, and windows to give them."""

from offscribe_recognizer.core.windows import Piece, Window
from offscribe_recognizer.families.whisper.gpu import GpuNetwork
from offscribe_recognizer.runtime.devices import Gpu
from offscribe_recognizer.runtime.failures import Heartbeat
from tests.speech import SENTENCES, say

STAND_IN = Gpu(kind="cpu", name="Stand-in", memory=8 * 2**30, discrete=True, driver="1")


def static_network(checkpoint, precision="fp32", windows=4, gpu=STAND_IN, **form):
    return GpuNetwork(checkpoint, gpu, precision, windows, Heartbeat(), **form)


def spoken_windows(count):
    """One sentence each."""
    sounds = [say(sentence) for sentence in SENTENCES[:count]]
    return [Window(n, sound, (Piece(n * 160_000, len(sound)),), ((0, len(sound)),)) for n, sound in enumerate(sounds)]


def text_of(result):
    return "".join(word.word for word in result.words)
