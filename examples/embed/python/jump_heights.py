"""How high each length of press jumps, from one batch of states: jump_heights.py [LIBRARY]"""

import ctypes
import ctypes.util
import sys
from ctypes import byref, c_int64, c_size_t, c_uint32, c_void_p

BUTTON_A = 1 << 4
PRESSES = [1, 4, 8, 16, 32]

library = ctypes.CDLL(sys.argv[1] if len(sys.argv) > 1 else ctypes.util.find_library("subpixel"))
library.subpixel_last_error.restype = ctypes.c_char_p


def call(name: str, *arguments: object) -> None:
    """Calls subpixel_NAME, and turns a failure into an exception."""
    if library[f"subpixel_{name}"](*arguments) != 0:
        raise RuntimeError(library.subpixel_last_error().decode())


def jump_heights(name: str, settings: str = "") -> list[int]:
    game, batch, y, floor = c_void_p(), c_void_p(), c_size_t(), c_int64()
    count = c_size_t(len(PRESSES))
    inputs = (c_uint32 * len(PRESSES))()
    places = (c_int64 * len(PRESSES))()
    heights = [0] * len(PRESSES)
    try:
        call("create", name.encode(), settings.encode(), byref(game))
        call("find_field", game, b"y", byref(y))
        call("get_at", game, y, byref(floor))
        call("batch_create", game, count, byref(batch))
        for step in range(60):
            inputs[:] = [BUTTON_A if step < press else 0 for press in PRESSES]
            call("batch_step", batch, inputs, count, None)
            call("batch_get", batch, y, places, count)
            heights = [max(height, floor.value - place) for height, place in zip(heights, places)]
        return heights
    finally:
        library.subpixel_batch_destroy(batch)
        library.subpixel_destroy(game)


if __name__ == "__main__":
    print("steps held:", *PRESSES)
    print("sonic2:", *jump_heights("sonic2"))
    print("tmnt:", *jump_heights("tmnt"))
    print("tmnt, lighter:", *jump_heights("tmnt", "gravity=0.25px"))
