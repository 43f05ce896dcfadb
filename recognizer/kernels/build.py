"""Compiles the fused operators into assets/kernels, for Linux and Windows, on any system.

python dev.py python -m pip install -c constraints.txt ziglang
python dev.py python recognizer/kernels/build.py

The libraries are kept in the repository, so that installing needs no compiler. The same sources give the same bytes.
"""

import argparse
import hashlib
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

SOURCES = Path(__file__).parent
LIBRARIES = SOURCES.parents[1] / "assets" / "kernels"
TARGETS = {"x86_64-linux-gnu.2.17": "offscribe_kernels.so", "x86_64-windows-gnu": "offscribe_kernels.dll"}

_AVX2 = "x86_64+avx2+fma+f16c"
_AVX512 = f"{_AVX2}+avx512f+avx512bw+avx512dq+avx512vl"
_INSTRUCTION_SETS = {
    "avx2": _AVX2,
    "avx512": _AVX512,
    "avx_vnni": f"{_AVX2}+avxvnni",
    "avx512_vnni": f"{_AVX512}+avx512vnni",
    "amx": f"{_AVX512}+avx512vnni+amx_tile+amx_int8",
}
# Products and sums fuse only within an expression, so that a row's result does not depend on how a loop is unrolled.
_FLAGS = ["-std=gnu11", "-O3", "-g0", "-Wall", "-Werror", "-fPIC", "-fvisibility=hidden"]
_FLAGS += ["-ffp-contract=on", "-fno-math-errno", "-fwrapv"]


def sources_digest() -> str:
    return hashlib.sha256(b"".join(path.read_bytes() for path in sorted(SOURCES.glob("*.[ch]")))).hexdigest()


def build(target: str, scratch: Path) -> None:
    def compile_(*arguments: str | Path) -> None:
        command = [sys.executable, "-m", "ziglang", "cc", "-target", target, *_FLAGS, *arguments]
        subprocess.run(command, check=True, cwd=scratch)

    for name, features in _INSTRUCTION_SETS.items():
        compile_(f"-mcpu={features}", f"-DKERNELS={name}", "-c", SOURCES / "kernels.c", "-o", f"{name}.o")
    parts = SOURCES / "operators.c", SOURCES / "processor.c", *(f"{name}.o" for name in _INSTRUCTION_SETS)
    compile_("-mcpu=x86_64", f'-DSOURCES_DIGEST="{sources_digest()}"', "-shared", "-s", *parts, "-o", TARGETS[target])
    shutil.move(scratch / TARGETS[target], LIBRARIES / TARGETS[target])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--targets", nargs="+", choices=TARGETS, default=list(TARGETS))
    for target in parser.parse_args().targets:
        with tempfile.TemporaryDirectory(dir=LIBRARIES) as scratch:
            build(target, Path(scratch))


if __name__ == "__main__":
    main()
