"""Runs the unpacked zip's programs under Wine, and the native build beside them."""

import fcntl
import os
import pty
import re
import select
import struct
import subprocess
import termios
import time
from collections.abc import Callable
from pathlib import Path

TOP = Path(__file__).resolve().parents[3]
UNPACKED = Path(os.environ["UNPACKED"])
PATIENCE = 240  # Seconds. Only a program that hangs comes near it.
ABROAD = "façade Ω Жук ぷよ 🦔"

Word = str | Path
Outcome = subprocess.CompletedProcess[str]


def start(*command: Word, folder: Path = UNPACKED, typed: str = "") -> Outcome:
    return subprocess.run(command, cwd=folder, input=typed, capture_output=True, text=True, timeout=PATIENCE)


def output_of(*command: Word, folder: Path = UNPACKED, typed: str = "") -> str:
    outcome = start(*command, folder=folder, typed=typed)
    assert outcome.returncode == 0, outcome
    return outcome.stdout


def subpixel(*arguments: Word) -> str:
    return output_of("wine", "subpixel.exe", *arguments)


def native(*arguments: Word) -> str:
    return output_of(TOP / "build/subpixel", *arguments, folder=TOP)


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def new_folder(name: str) -> Path:
    """Makes a folder outside the unpacked one, whose name no code page can spell."""
    folder = UNPACKED.parent / f"{name} {ABROAD}"
    folder.mkdir()
    return folder


def compile_with_library(source: Path) -> Path:
    """Builds a C program as the zip's user would, and puts it beside the DLL."""
    program = UNPACKED / f"{source.stem}.exe"
    output_of(
        "x86_64-w64-mingw32-gcc-posix", source, "-Iinclude", "-Llib", "-lsubpixel", "-l:libpthread.a", "-o", program
    )
    return program


def wait_until(condition: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, f"never saw {what}"
        time.sleep(0.05)


class Console:
    """subpixel.exe, alone in a console of its own as when Explorer starts it. Wine draws that on a terminal."""

    def __init__(self, *arguments: str, output: int | None = None) -> None:
        self.terminal, theirs = pty.openpty()
        fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", 60, 200, 0, 0))
        command = ["setsid", "--ctty", "wine", "subpixel.exe", *arguments]
        self.process = subprocess.Popen(command, cwd=UNPACKED, stdin=theirs, stdout=output or theirs, stderr=theirs)
        os.close(theirs)
        self.received = b""

    def __enter__(self) -> "Console":
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.wait()
        os.close(self.terminal)

    def raw(self) -> str:
        try:
            while select.select([self.terminal], [], [], 0)[0]:
                self.received += os.read(self.terminal, 1 << 16)
        except OSError:  # The program has ended.
            pass
        return self.received.decode(errors="replace")

    def text(self) -> str:
        """What has been shown, without the terminal's own commands."""
        spaced = re.sub(r"\x1b\[(\d+)C", lambda move: " " * int(move[1]), self.raw())
        return re.sub(r"\x1b\[[?\d;]*[A-Za-z]", "", spaced)

    def expect(self, pattern: str) -> None:
        try:
            wait_until(lambda: re.search(pattern, self.text()), pattern)
        except AssertionError as error:
            raise AssertionError(f"{error} in {self.text()}") from None

    def type(self, keys: str) -> None:
        os.write(self.terminal, keys.encode())

    def status(self) -> int:
        wait_until(lambda: self.raw() is not None and self.process.poll() is not None, "the program end")
        return self.process.returncode
