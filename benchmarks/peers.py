"""Sets up the peers in an environment of their own, with models made from Offscribe's own checkpoint."""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

from offscribe_recognizer.core.progress import ignore
from offscribe_recognizer.models.catalogue import repository
from offscribe_recognizer.models.store import fetch_model

_REQUIREMENTS = Path(__file__).with_name("peers.txt")
_TRANSFORMERS = "transformers==5.27.*"
# The converters have all they need on disk. OpenVINO's reports usage unless it believes that it runs in CI.
QUIET = {"HF_HUB_OFFLINE": "1", "HF_HUB_DISABLE_TELEMETRY": "1", "ORT_DISABLE_TELEMETRY": "1", "CI": "true"}


class Peers:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._programs = folder / ("Scripts" if os.name == "nt" else "bin")
        self.python = self._programs / "python"

    def install(self) -> None:
        installed = self._folder / _REQUIREMENTS.name
        if installed.exists() and installed.read_text() == _REQUIREMENTS.read_text():
            return
        if not self._programs.exists():
            venv.create(self._folder, with_pip=True)
        subprocess.run([self.python, "-m", "pip", "install", "-q", "-r", _REQUIREMENTS], check=True)
        # Whisper does not need it, and transformers fails to import where it does not match torch's build.
        subprocess.run([self.python, "-m", "pip", "uninstall", "-qy", "torchvision"], check=True)
        shutil.copy(_REQUIREMENTS, installed)

    def runtime(self, version: str) -> dict[str, str]:
        """The variables that put this version of ONNX Runtime in place of the installed one."""
        target = self._folder / f"onnxruntime-{version}"
        if not target.exists():
            pip = [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--target", str(target)]
            subprocess.run([*pip, f"onnxruntime=={version}"], check=True)
        return {"PYTHONPATH": os.pathsep.join(filter(None, [str(target), os.environ.get("PYTHONPATH")]))}

    def model(self, peer: str, name: str) -> Path:
        target = self._folder / "models" / f"{peer}-{name}"
        if not target.exists():
            draft = target.with_name("draft")
            shutil.rmtree(draft, ignore_errors=True)
            environment = os.environ | QUIET | (self._newer_transformers() if peer == "onnx-asr" else {})
            subprocess.run(self._converter(peer, name, draft), check=True, env=environment, stdout=sys.stderr)
            draft.rename(target)
        return target

    def _newer_transformers(self) -> dict[str, str]:
        """The version that OpenVINO's converter allows does not know Parakeet."""
        if not (folder := self._folder / "newer").exists():
            subprocess.run([self.python, "-m", "pip", "install", "-q", "--target", folder, _TRANSFORMERS], check=True)
        return {"PYTHONPATH": str(folder)}

    def _converter(self, peer: str, name: str, target: Path) -> list[str | Path]:
        if peer == "sherpa-onnx":
            return [sys.executable, "-m", "offscribe", "models", "export", name, "--format", peer, "-o", target]
        source = self._checkpoint(name)
        if peer == "onnx-asr":
            return [self.python, Path(__file__).with_name("contenders") / "nemo_export.py", source, target]
        if peer == "openvino":
            task = "automatic-speech-recognition-with-past"
            export = ["export", "openvino", "--model", source, "--task", task, "--weight-format", "int8", target]
            return [self._programs / "optimum-cli", *export]
        convert = ["--model", source, "--output_dir", target, "--quantization", "int8"]
        copied = ["tokenizer.json", "preprocessor_config.json"]  # the second gives the number of mels
        return [self._programs / "ct2-transformers-converter", *convert, "--copy_files", *copied]

    def _checkpoint(self, name: str) -> Path:
        """Offscribe's copy, with the files that only the converters want."""
        target = self._folder / "models" / f"checkpoint-{name}"
        if not target.exists():
            patterns = ["*.json", "merges.txt"]
            source = repository(name).id
            fetch = f"snapshot_download({source!r}, local_dir={str(target)!r}, allow_patterns={patterns})"
            subprocess.run([self.python, "-c", f"from huggingface_hub import snapshot_download; {fetch}"], check=True)
        if not (target / "model.safetensors").exists():
            shutil.copy(fetch_model(name, None, ignore).folder / "model.safetensors", target)
        return target
