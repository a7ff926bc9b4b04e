"""subpixel.exe with its output in pipes and files."""

import json
import re
import shutil
import unittest

from wine import ABROAD, TOP, UNPACKED, native, new_folder, output_of, start, subpixel, windows_path


class Exactness(unittest.TestCase):
    def test_every_recording_verifies(self) -> None:
        self.assertEqual(*(run("verify", "reference").splitlines()[-1] for run in (subpixel, native)))

    def test_signatures_are_the_native_ones(self) -> None:
        for work in (["reference"], ["reference/puyo-chains.csv"], ["reference/puyo-chains.csv", "--single"]):
            theirs, ours = (json.loads(run("bench", *work, "--repeat=1", "--json")) for run in (subpixel, native))
            self.assertEqual((theirs["items"], theirs["signature"]), (ours["items"], ours["signature"]), work)

    def test_a_search_on_several_threads_finds_the_native_route(self) -> None:
        search = ["solve", "problems/loop-race.toml", "--goal", "x >= 900", "--max-states=2000000", "--threads=3"]
        self.assertEqual(*(run(*search, "--time-limit=3600", "--trace", "-") for run in (subpixel, native)))

    def test_the_chain_builder_plays_the_native_game(self) -> None:
        game = ["chain", "--solo=1", "--games=2", "--width=8", "--depth=4", "--json"]
        self.assertEqual(*([each["link"] for each in json.loads(run(*game))["games"]] for run in (subpixel, native)))


class Files(unittest.TestCase):
    def test_any_letters_serve_in_paths(self) -> None:
        folder = new_folder("paths")
        for kind in ("toml", "keys"):
            shutil.copy(UNPACKED / f"examples/tmnt/gap.{kind}", folder / f"{ABROAD}.{kind}")
        scenario, keys, trace = (folder / f"{ABROAD}.{kind}" for kind in ("toml", "keys", "csv"))
        for _ in ("written", "replaced"):
            subpixel("run", windows_path(scenario), "--input", windows_path(keys), "--trace", windows_path(trace))
            self.assertEqual(trace.read_bytes().decode(), native("run", scenario, "--trace", "-"))
        self.assertIn("all exact", subpixel("verify", windows_path(folder)))

    def test_an_error_repeats_an_argument_as_it_was_typed(self) -> None:
        outcome = start("wine", "subpixel.exe", "games", ABROAD)
        self.assertEqual(outcome.returncode, 2)
        self.assertIn(ABROAD, outcome.stderr)

    def test_an_input_is_not_replaced_under_another_spelling(self) -> None:
        keys = new_folder("spelling") / "route.keys"
        keys.write_text("R*3")
        command = ["convert", windows_path(keys), windows_path(keys.with_name("ROUTE.KEYS")), "--force"]
        self.assertIn("inputs", start("wine", "subpixel.exe", *command).stderr)
        self.assertEqual(keys.read_text(), "R*3")


class Capture(unittest.TestCase):
    def test_a_cores_dll_gives_a_trace(self) -> None:
        folder = new_folder("capture")
        core, rom, keys = folder / "toy_libretro.dll", folder / "game.bin", folder / "movie.keys"
        source, headers = TOP / "capture/tests/mock_core/mock_core.cpp", TOP / "build/windows/dependencies/libretro"
        output_of("x86_64-w64-mingw32-g++-posix", "-std=c++20", "-shared", "-static", source, "-I", headers, "-o", core)
        # The toy core's "ROM" lists the bytes that each frame stores. Here a level opens, and then x counts the frames.
        level = {0xF600: 0x0C, 0xB000: 1, 0xB024: 2, 0xF62A: 8, 0xEECA: 14, 0xEECE: 1, 0xB00C: 1}
        frames = [level] + [{0xFE05: frame, 0xB009: 100 + frame} for frame in range(1, 6)]
        rom.write_text("".join(" ".join(f"{at} {byte}" for at, byte in frame.items()) + "\n" for frame in frames))
        keys.write_text(". R*5")

        given = ["--core", windows_path(core), "--rom", windows_path(rom), "--input", windows_path(keys)]
        outcome = start("wine", "subpixel.exe", "capture", "sonic2", *given, "--trace", "-")
        self.assertIn("mock: goodbye", outcome.stderr)
        rows = [line.split(",")[:3] for line in outcome.stdout.splitlines()]
        self.assertEqual(rows, [["frame", "input", "x"]] + [[str(n), "R", str(100 + n)] for n in range(1, 6)])

        given[1] = windows_path(keys)
        self.assertIn("cannot load it", start("wine", "subpixel.exe", "capture", "sonic2", *given, "--trace=-").stderr)


class Manual(unittest.TestCase):
    def test_its_commands_run_at_the_command_prompt(self) -> None:
        """Those that need a ROM or open a window stand in other blocks."""
        for page in ("windows.md", "guides/patch-sonic-2.md"):
            blocks = re.findall(r"^```bat\n(.*?)^```", (UNPACKED / "docs" / page).read_text(), re.MULTILINE | re.DOTALL)
            self.assertTrue(blocks, page)
            for command in "".join(blocks).splitlines():
                (UNPACKED / "page.bat").write_text(f"@echo off\r\n{command}\r\nexit %errorlevel%\r\n")
                output_of("wine", "cmd", "/c", "page.bat")
