"""subpixel.dll, from C programs that are built with the zip's headers and import library."""

import json
import shutil
import unittest
from pathlib import Path
from typing import Any

from wine import TOP, UNPACKED, compile_with_library, native, new_folder, output_of, windows_path


class Dll(unittest.TestCase):
    def job(self, name: str, **options: object) -> Any:
        program = compile_with_library(Path(__file__).with_name("run_job.c"))
        return json.loads(output_of("wine", program, name, json.dumps(options)))

    def test_all_recordings_give_the_native_signature(self) -> None:
        expected = json.loads(native("bench", "reference", "--repeat=1", "--json"))
        self.assertEqual(self.job("bench", path="reference", repeat=1)["signature"], expected["signature"])

    def test_stepping_from_the_native_builds_saved_states_gives_its_signature(self) -> None:
        cases = UNPACKED / "cases"
        expected = output_of(TOP / "build/portability/pack_cases", cases, folder=TOP)
        program = compile_with_library(TOP / "portability/play_cases.c")
        self.assertEqual(output_of("wine", program, cases.name), expected)

    def test_a_search_on_several_threads_reads_a_path_in_any_letters(self) -> None:
        scenario = Path(shutil.copy(UNPACKED / "problems/gap.toml", new_folder("dll")))
        search = {"goal": ["x >= 150", "airborne == false"], "avoid": "y >= 125", "buttons": "RA", "time_limit": 600}
        self.assertEqual(self.job("solve", scenario=windows_path(scenario), threads=3, **search)["frames"], 39)

    def test_it_stays_loaded_for_the_threads_that_outlive_a_search(self) -> None:
        output_of("x86_64-w64-mingw32-gcc-posix", Path(__file__).with_name("unload.c"), "-o", "unload.exe")
        self.assertEqual(output_of("wine", "unload.exe"), "loaded\n")

    def test_the_example_runs(self) -> None:
        self.assertTrue(output_of("wine", compile_with_library(UNPACKED / "examples/embed/c/drop_dash.c")))
