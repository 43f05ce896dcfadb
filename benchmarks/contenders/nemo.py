"""Parakeet as other apps ship it: a stock dynamic-int8 export, run by onnx-asr."""

from concurrent.futures import ThreadPoolExecutor

import onnx_asr
import onnxruntime
from common import given_task, report
from windows import read_windows

task = given_task()
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 1 if task.side_by_side else task.cores
model = onnx_asr.load_model("nemo-conformer-tdt", task.model, quantization="int8", sess_options=options)


def transcribe(files: list[str]) -> list[str]:
    with ThreadPoolExecutor(task.cores if task.side_by_side else 1) as pool:
        return [" ".join(pool.map(model.recognize, read_windows(file))) for file in files]


report(task, transcribe)
