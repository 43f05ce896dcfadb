"""What this computer can do, found in a moment and without any model."""

import psutil

from offscribe_recognizer.models.recommendation import Computer
from offscribe_recognizer.runtime import cpu, devices


def measure_computer() -> Computer:
    has_gpu = any(gpu.discrete for gpu in devices.best_first(devices.list_gpus()))
    return Computer(cpu.product_rate() * cpu.usable_cores(), psutil.virtual_memory().total, has_gpu)
