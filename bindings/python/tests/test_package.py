"""The wheel as a whole: its manual, its command, its stubs and what it links."""

import doctest
import importlib.metadata
import json
import re
import subprocess
import sys
from pathlib import Path

import subpixel
from subpixel import _native

COMMAND = Path(sys.executable).with_name("subpixel")


def output_of(*command):
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def test_the_manual_is_true():
    failed, tried = doctest.testfile("docs/python.md", module_relative=False, optionflags=doctest.ELLIPSIS)
    assert failed == 0 and tried > 20


def test_the_module_and_the_command_give_the_native_signature(native):
    arguments = ["bench", "reference", "--repeat", "1", "--json"]
    expected = json.loads(output_of(native, *arguments))["signature"]
    assert subpixel.bench("reference", repeat=1)["signature"] == expected
    assert json.loads(output_of(COMMAND, *arguments))["signature"] == expected


def test_every_command_has_a_function():
    commands = {each["name"] for each in subpixel.job("jobs")["jobs"]}
    assert {"solve", "capture", "decode"} <= commands
    for name in commands:
        assert "Options:" in getattr(subpixel, name).__doc__
    assert "time_limit" in subpixel.solve.__doc__


def test_only_the_c_run_time_is_linked():
    for binary in (_native.__file__, COMMAND):
        needed = set(re.findall(r"NEEDED +(\w+)", output_of("objdump", "--private-headers", binary)))
        assert "libc" in needed and needed <= {"libc", "libm", "libgcc_s", "ld"}


def test_the_version_and_the_licences_are_there():
    wheel = importlib.metadata.distribution("subpixel")
    assert wheel.version == subpixel.__version__
    assert "zstd" in wheel.read_text("licenses/NOTICES.txt")
    for name in ("LICENSE", "nanobind/LICENSE", "robin-map/LICENSE"):
        assert "Copyright" in wheel.read_text(f"licenses/{name}")


def test_the_stub_is_that_of_the_module(tmp_path):
    fresh = tmp_path / "_native.pyi"
    output_of(sys.executable, "-m", "nanobind.stubgen", "-P", "-m", "subpixel._native", "-o", fresh)
    shipped = Path(_native.__file__).with_name(fresh.name)
    assert shipped.read_text() == fresh.read_text(), f"copy {fresh} to bindings/python/subpixel"
