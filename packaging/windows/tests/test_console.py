"""subpixel.exe in a console."""

import fcntl
import os
import re
import select
import unittest

from wine import UNPACKED, Console, new_folder, wait_until, windows_path

CTRL_C = "\x03"


class InAConsole(unittest.TestCase):
    def test_each_puyo_has_a_colour_of_its_own(self) -> None:
        with Console("chain", "RGBYPO") as console:
            self.assertEqual(console.status(), 0)
            self.assertIn(" R  G  B  Y  P  O", console.text())
            backgrounds = set(re.findall(r"\x1b\[(4[1-7]|10[1-7])m", console.raw()))
            self.assertEqual(len(backgrounds), 6, console.raw())

    def test_letters_of_any_script_are_shown(self) -> None:
        with Console("games", "façadeΩЖук") as console:
            console.expect("façadeΩЖук")

    def test_a_search_shows_progress_and_gives_its_best_at_ctrl_c(self) -> None:
        keys = new_folder("best") / "best.keys"
        search = ["solve", "problems/loop-race.toml", "--goal", "x >= 2600", "--time-limit=3600"]
        with Console(*search, "-o", windows_path(keys)) as console:
            console.expect(r"best \d+")
            console.type(CTRL_C)
            self.assertEqual(console.status(), 0)
        self.assertIn("R", keys.read_text())

    def test_ctrl_c_leaves_no_unfinished_file(self) -> None:
        folder = new_folder("unfinished")
        # The plot goes to a pipe that nobody reads, so the job waits there with its trace written and not committed.
        unread, output = os.pipe()
        for end in (unread, output):
            self.addCleanup(os.close, end)
        fcntl.fcntl(output, fcntl.F_SETPIPE_SZ, 4096)
        run = ["run", "examples/sonic/loop.toml", "--keys", "R*5000", "--plot", "-"]
        with Console(*run, "--trace", windows_path(folder / "long.csv"), output=output) as console:
            wait_until(lambda: select.select([unread], [], [], 0)[0], "the plot begin")
            self.assertEqual([path.suffix for path in folder.iterdir()], [".tmp"])
            console.type(CTRL_C)
            self.assertNotEqual(console.status(), 0)
        self.assertEqual(list(folder.iterdir()), [])

    def test_a_double_click_explains_and_waits(self) -> None:
        with Console() as console:
            console.expect("(?s)verify.*Press Enter")
            self.assertIsNone(console.process.poll())
            console.type("\r")
            console.status()

    def test_a_dropped_scenario_is_run(self) -> None:
        with Console(windows_path(UNPACKED / "examples/sonic/loop.toml")) as console:
            console.expect("(?s)ground_speed.*Press Enter")
            console.type("\r")
            self.assertEqual(console.status(), 0)
