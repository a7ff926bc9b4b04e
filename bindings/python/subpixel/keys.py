"""Input: typed keys such as "R*30 RA*4", and arrays with the buttons of each step as bits."""

import enum
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from .errors import Error

Inputs: TypeAlias = NDArray[np.uint32]

_INPUT = np.dtype(np.uint32)

PLAYER_2 = 16
"""Player 2's buttons are shifted left by so many bits."""


class Button(enum.IntFlag):
    """The bit of each button in a step's input."""

    UP = enum.auto()
    DOWN = enum.auto()
    LEFT = enum.auto()
    RIGHT = enum.auto()
    A = enum.auto()
    B = enum.auto()
    C = enum.auto()
    X = enum.auto()
    Y = enum.auto()
    Z = enum.auto()
    START = enum.auto()
    SELECT = enum.auto()
    MODE = enum.auto()


def parse_keys(keys: str) -> Inputs:
    """One input for each step of typed keys."""
    return _native.parse_keys(keys)


def format_keys(inputs: ArrayLike) -> str:
    """The opposite of `parse_keys`."""
    return _native.format_keys(as_inputs(inputs))


def as_inputs(inputs: ArrayLike) -> Inputs:
    """Each step's bits or letters, as the library takes them. It is the same array if it has that form already."""
    array = np.asarray(inputs)
    if array.dtype is _INPUT and array.ndim == 1 and array.flags.c_contiguous:
        return array
    if array.ndim != 1:
        raise Error(f"the inputs have the shape {array.shape}; give one dimension, with one entry for each step")
    if array.dtype.kind == "U":
        letters, which = np.unique(array, return_inverse=True)
        return np.array([_one_step(str(each)) for each in letters], _INPUT)[which]
    if array.size > 0:
        if array.dtype.kind not in "iu":
            raise TypeError(f"the inputs are of {array.dtype}; give whole numbers, such as Button.RIGHT | Button.A")
        if array.min() < 0 or array.max() >= 1 << 32:
            raise Error("an input is negative or has over 32 bits; give bits such as Button.RIGHT | Button.A")
    return np.ascontiguousarray(array, _INPUT)


def _one_step(letters: str) -> int:
    inputs = parse_keys(letters)
    if len(inputs) != 1:
        raise Error(f'{letters!r} is {len(inputs)} steps; give one, such as "RA", or "." for no button')
    return int(inputs[0])
