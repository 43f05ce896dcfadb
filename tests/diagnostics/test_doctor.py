import json
from dataclasses import replace
from pathlib import Path

import numpy as np
import onnx
import pytest

from offscribe_recognizer.core.options import Setup
from offscribe_recognizer.core.progress import Monitor, ignore
from offscribe_recognizer.diagnostics import findings, hardware_checks
from offscribe_recognizer.diagnostics.doctor import check_runtime, run_checks
from offscribe_recognizer.diagnostics.messages import DoctorCode
from offscribe_recognizer.diagnostics.model_checks import SampleCheck, check_model_files
from offscribe_recognizer.engine.fallback import GpuHistory
from offscribe_recognizer.families import open_model
from offscribe_recognizer.models.store import fetch_model, list_models
from offscribe_recognizer.runtime.messages import DeviceCode
from tests.checkpoints import saying, write_checkpoint
from tests.cli.command import run
from tests.gpu.stand_in import STAND_IN
from tests.sherpa.folders import edit_graph


def sample_findings(folder, gpus):
    setup = Setup(model_dir=folder.parent / "models")
    model = open_model(fetch_model(str(folder), setup.model_dir))
    return list(SampleCheck(model, setup, Monitor()).run(gpus))


def test_the_report_of_a_healthy_computer_is_safe_to_paste(model_dir, home):
    own = {"HOME": str(model_dir.parent), "USERPROFILE": str(model_dir.parent), "LOGNAME": "anna", "USERNAME": "anna"}
    result = run("doctor", "--json", OFFSCRIBE_HOME=str(home / "of-anna"), **own)
    found = json.loads(result.stdout)["findings"]
    topics = {"Installation", "Runtime", "Processor", "GPU", "Models", "Microphone", "Disk", "Sample"}
    assert result.returncode == 0 and topics <= {each["topic"] for each in found}
    assert all(each["remedy"] for each in found if each["level"] != "ok")
    assert "tiny on cpu is right" in result.stdout and "models in ~" in result.stdout
    assert not any(word in result.stdout for word in ("anna", model_dir.parent.name, "Welcome"))


def test_a_planted_overflow_is_traced_to_its_node_and_fp32_cures_it(tmp_path):
    def plant(tensors):
        saying("okay")(tensors)
        tensors["model.encoder.layers.1.fc1.weight"] *= 100_000

    _, fp16, fp32 = sample_findings(write_checkpoint(tmp_path / "planted", edit=plant), [STAND_IN])
    assert (fp16.level, fp32.level) == ("problem", "ok") and "--precision fp32" in str(fp16.remedy)
    assert fp16.details[0] == "graph encoder_layer 1" and "Inf first appears at node Gemm" in fp16.details[1]
    assert any(line.startswith("  input") and " to 12496" in line for line in fp16.details)


def test_a_planted_nan_is_traced_to_its_node(tmp_path):
    def plant(model):
        norm = [node for node in model.graph.node if node.op_type == "LayerNormalization"][2]
        norm.name, norm.input[2] = "planted", "broken"
        model.graph.initializer.append(onnx.numpy_helper.from_array(np.full(128, np.nan, np.float32), "broken"))

    model = fetch_model(str(write_checkpoint(tmp_path / "own")), tmp_path / "models")
    open_model(model).export(tmp_path / "out", ignore, overwrite=False)
    edit_graph(tmp_path / "out" / "own-decoder.onnx", plant)
    (found,) = sample_findings(tmp_path / "out", [])
    assert found.level == "problem" and "NaN first appears at node planted" in found.details[1]
    assert "  input  broken float32[128]: 128 NaN" in found.details


def test_two_runtime_packages_are_a_problem(tmp_path, monkeypatch):
    folder = tmp_path / "onnxruntime_openvino-1.24.1.dist-info"
    folder.mkdir()
    (folder / "METADATA").write_text("Name: onnxruntime_openvino\nVersion: 1.24.1\n")
    assert [each.level for each in check_runtime()] == ["ok"]
    monkeypatch.syspath_prepend(tmp_path)
    found = next(check_runtime())
    assert found.level == "problem" and "onnxruntime-openvino 1.24.1" in str(found.text)
    assert "pip uninstall" in str(found.remedy)


def test_a_runtime_that_does_not_load_is_a_finding(tmp_path):
    (tmp_path / "onnxruntime.py").write_text("raise ImportError('DLL load failed')")
    result = run("doctor", cwd=tmp_path, OFFSCRIBE_MODELS=str(tmp_path))
    assert result.returncode == 1 and "ONNX Runtime does not load (DLL load failed)" in result.stdout


def test_a_damaged_model_and_a_blocked_folder(model_dir):
    path = model_dir / "openai--whisper-tiny" / "tokenizer.json"
    content = path.read_bytes()
    path.unlink()  # it is a link to the shared model
    path.write_bytes(content.replace(b"the", b"teh"))
    (found,) = (check_model_files(model) for model in list_models(model_dir) if model.disk_bytes)
    assert found.level == "problem" and "tokenizer.json is damaged" in str(found.text)
    assert hardware_checks.check_disk(DoctorCode.MODELS_FOLDER, path / "below a file").level == "problem"


def test_each_gpu_is_listed_with_what_keeps_it_from_working(model_dir, monkeypatch):
    broken = replace(STAND_IN, kind="cuda", memory=None, driver="", problem=DeviceCode.NO_ADAPTER_LIST(cause="why"))
    gpus = [STAND_IN, broken, replace(broken, name="Other"), replace(broken, software=True, problem=None)]
    monkeypatch.setattr(hardware_checks, "list_gpus", lambda kinds: gpus)
    for precision in ("fp16", "fp32"):
        GpuHistory(model_dir).record(fetch_model("tiny", None), STAND_IN, precision, "hung")
    assert [f"{each.level} {each.text}" for each in hardware_checks.check_gpus(model_dir)] == [
        "warning cpu:0, Stand-in, 8.6 GB, driver 1, has failed with tiny in fp16 (hung), tiny in fp32 (hung)",
        f"ok cuda:0, Stand-in, is not used: {broken.problem}",
        f"warning cuda:0, Other, cannot be used: {broken.problem}",
        "ok cuda:0, Stand-in, is not used: it is a software adapter",
    ]


def test_without_a_model_nothing_is_downloaded(tmp_path):
    found = run_checks(Setup(model="base", model_dir=tmp_path), Monitor(), tmp_path, list)
    assert "models get base" in str(found[-1].remedy) and not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("text", "pasted"),
    [
        (r"in C:\Users\ANNASM~1\x", r"in C:\Users\USER\x"),
        (r"in D:\Anna Smith\models", r"in D:\USER\models"),
        ("model/whisper-own is here", "USER/whisper-own is here"),
        ("the model in /data/model-2/models", "the model in /data/USER-2/models"),
    ],
)
def test_names_leave_paths_but_not_sentences(monkeypatch, text, pasted):
    monkeypatch.setattr(findings.getpass, "getuser", lambda: "model")
    monkeypatch.setattr(Path, "home", lambda: Path("/people/Anna Smith"))
    assert findings.anonymous(text) == pasted
