"""The Puyo resolver, which is compiled for several instruction sets and chooses one as it starts."""

import csv
import re
import unittest
from pathlib import Path

from wine import TOP, UNPACKED, output_of

SOURCE = Path(__file__).with_name("resolvers.cpp")
LIBRARIES = ["-lsubpixel_puyo_mechanics", "-lsubpixel_core"]


class Vectors(unittest.TestCase):
    def test_windows_finds_the_native_instruction_sets_and_each_gives_the_recorded_scores(self) -> None:
        rows = list(csv.DictReader((TOP / "reference/puyo-chains.csv").read_text().splitlines()))
        boards, score = "\n".join(row["board"] for row in rows), sum(int(row["score"]) for row in rows)
        build: list[str | Path] = ["-std=c++20", SOURCE, "-Iinclude", *LIBRARIES]
        output_of("x86_64-w64-mingw32-g++-posix", *build, "-Llib", "-static", "-o", "resolvers.exe")
        output_of("g++", *build, f"-L{TOP}/build/games/puyo", f"-L{TOP}/build/core", "-o", "resolvers")

        names = [line.split()[0] for line in output_of(UNPACKED / "resolvers", typed=boards).splitlines()]
        self.assertTrue(names)
        expected = [f"{name} {score} {score}" for name in names]
        self.assertEqual(output_of("wine", "resolvers.exe", typed=boards).splitlines(), expected)

    def test_wide_vectors_are_built_and_never_assume_an_aligned_stack(self) -> None:
        """This covers the instruction sets that this processor lacks."""
        code = output_of("x86_64-w64-mingw32-objdump", "-d", "lib/libsubpixel_puyo_mechanics.a")
        self.assertTrue("%ymm" in code and "%zmm" in code)
        self.assertEqual(re.findall(r"vmov(?:dqa\d*|ap[sd]) +(?=.*\(%r[sb]p).*%[yz]mm.*", code), [])
