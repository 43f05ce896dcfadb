import importlib.util
import sys
from types import SimpleNamespace

import pytest

from tests.packaging.conftest import PACKAGING

GLIBC = ("glibc", "2.36")


@pytest.mark.parametrize(
    ("python", "system", "machine", "macos", "libc", "reason"),
    [
        ((3, 14), "win32", "AMD64", "", ("", ""), ""),
        ((3, 11), "darwin", "arm64", "14.1.2", ("", ""), ""),
        ((3, 12), "linux", "x86_64", "", GLIBC, ""),
        ((3, 10), "linux", "x86_64", "", GLIBC, "3.11 to 3.14"),
        ((3, 15), "win32", "AMD64", "", ("", ""), "3.11 to 3.14"),
        ((3, 12), "darwin", "x86_64", "15.0", ("", ""), "Apple silicon"),
        ((3, 12), "darwin", "arm64", "13.6", ("", ""), "macOS 14"),
        ((3, 12), "linux", "x86_64", "", ("glibc", "2.31"), "glibc 2.34"),
        ((3, 12), "linux", "aarch64", "", GLIBC, "glibc 2.39"),
        ((3, 12), "linux", "x86_64", "", ("", ""), "glibc 2.34"),
    ],
)
def test_dev_py_names_a_system_without_wheels(python, system, machine, macos, libc, reason):
    spec = importlib.util.spec_from_file_location("dev", PACKAGING.parent / "dev.py")
    spec.loader.exec_module(dev := importlib.util.module_from_spec(spec))
    dev.sys = SimpleNamespace(version_info=python, platform=system, maxsize=sys.maxsize)
    dev.platform = SimpleNamespace(machine=lambda: machine, mac_ver=lambda: (macos,), libc_ver=lambda: libc)
    said = dev.why_unsupported()
    assert reason in said and bool(said) == bool(reason)
