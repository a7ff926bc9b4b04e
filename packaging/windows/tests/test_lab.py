"""subpixel-lab.exe, on the display that the tests were given."""

import shutil
import subprocess
import unittest
from pathlib import Path

from drag import drop
from wine import UNPACKED, new_folder, output_of, start, wait_until, windows_path

LAB = UNPACKED / "subpixel-lab.exe"


def windows_named(title: str) -> list[str]:
    return start("xdotool", "search", "--onlyvisible", "--name", title).stdout.split()


def window_named(title: str) -> str:
    wait_until(lambda: windows_named(title), f"a window called {title}")
    return windows_named(title)[0]


def scenario_in(folder: Path, name: str) -> Path:
    return Path(shutil.copy(UNPACKED / "examples/tmnt/gap.toml", folder / name))


class Lab(unittest.TestCase):
    def open(self, *command: str | Path) -> None:
        """Explorer starts a program in some other folder than its own."""
        process = subprocess.Popen(["wine", *command], cwd="/", stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        self.addCleanup(wait_until, lambda: not windows_named("Subpixel lab"), "the window close")
        self.addCleanup(process.wait)
        self.addCleanup(start, "wine", "taskkill", "/f", "/im", LAB.name)

    def test_a_file_opens_when_dropped_on_the_program_or_on_its_window(self) -> None:
        folder = new_folder("drop")
        self.open(LAB, windows_path(scenario_in(folder, "first é.toml")))
        drop(scenario_in(folder, "second Ж.toml"), int(window_named("^first .*Subpixel lab")))
        window_named("^second .*Subpixel lab")

    def test_it_finds_its_lessons_and_saves_a_picture(self) -> None:
        picture = new_folder("picture") / "lesson.png"
        lesson = ["--lesson=spindash-fix", "--frame=30", "--size=1280x800"]
        output_of("wine", LAB, *lesson, "--screenshot", windows_path(picture), folder=Path("/"))
        # An empty window packs into a few kilobytes; a level and a lesson's text do not.
        self.assertGreater(picture.stat().st_size, 40_000)

    def test_an_error_goes_to_standard_error_if_there_is_one(self) -> None:
        outcome = start("wine", LAB, "--size=é")
        self.assertEqual(outcome.returncode, 2)
        self.assertIn("--size is 'é'", outcome.stderr)

    def test_an_error_has_a_window_if_there_is_no_console(self) -> None:
        self.open("start", windows_path(LAB), "--no-such-option")
        window_named("^Subpixel lab$")
