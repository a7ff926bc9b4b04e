"""What the zip holds, and what its programs ask of Windows."""

import re
import unittest

from wine import TOP, UNPACKED, output_of

BINARIES = ["subpixel.exe", "subpixel-lab.exe", "subpixel.dll"]
PARTS_OF_WINDOWS = set(
    "advapi32 gdi32 imm32 kernel32 msvcrt ole32 oleaut32 opengl32 setupapi shell32 user32 version winmm".split()
)


def dump(option: str, name: str) -> str:
    return output_of("x86_64-w64-mingw32-objdump", option, name)


class Zip(unittest.TestCase):
    def test_it_needs_only_windows(self) -> None:
        for name in BINARIES:
            imported = set(re.findall(r"dll name: (\S+)\.dll", dump("-p", name).lower()))
            self.assertIn("kernel32", imported, name)
            self.assertLessEqual(imported, PARTS_OF_WINDOWS, name)

    def test_only_the_lab_is_a_windowed_program(self) -> None:
        self.assertIn("(Windows GUI)", dump("-p", "subpixel-lab.exe"))
        self.assertIn("(Windows CUI)", dump("-p", "subpixel.exe"))

    def test_the_dll_has_every_function_of_its_headers(self) -> None:
        headers = "".join(header.read_text() for header in (UNPACKED / "include/subpixel/c").iterdir())
        declared = set(re.findall(r"^SUBPIXEL_API [^(]*\b(\w+)\(", headers, re.MULTILINE))
        self.assertIn("subpixel_solve", declared)
        self.assertEqual(set(re.findall(r"\] (subpixel_\w+)$", dump("-p", "subpixel.dll"), re.MULTILINE)), declared)

    def test_it_has_every_example_and_the_notices(self) -> None:
        for scenario in (TOP / "examples").rglob("*.toml"):
            self.assertTrue((UNPACKED / scenario.relative_to(TOP)).is_file(), scenario)
        titles = set(re.findall(r"^=+\n(.*)\n=+$", (UNPACKED / "NOTICES.txt").read_text(), re.MULTILINE))
        self.assertLessEqual({"TBB", "SDL2", "highway", "fonts-dejavu-core", "mingw-w64-common"}, titles)
        self.assertEqual((UNPACKED / "LICENSE.txt").read_text(), (TOP / "LICENSE").read_text())

    def test_no_thread_local_has_a_destructor(self) -> None:
        """MinGW frees a thread's variables before it runs their destructors, which then corrupt the heap."""
        objects = [path for path in (TOP / "build/windows").rglob("*.obj") if "dependencies" not in path.parts]
        symbols = output_of("x86_64-w64-mingw32-nm", "--undefined-only", "--print-file-name", *objects)
        self.assertIn("__emutls_get_address", symbols)
        self.assertEqual(re.findall(r".*__cxa_thread_atexit", symbols), [])
