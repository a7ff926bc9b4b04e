"""Puyo Puyo Tsu in whole moves: boards, batches of boards, the chain builder and a computer player."""

import enum
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from ._native import Board, Builder, Candidate, Computer, Resolved, board_of, resolve_boards
from .errors import Error
from .running import job

__all__ = [
    "Board",
    "Builder",
    "Candidate",
    "Computer",
    "Resolved",
    "Rotation",
    "advise",
    "board_of",
    "cells",
    "pack",
    "plot",
    "resolve_batch",
    "unpack",
]

_PLANES = (3, 8)


class Rotation(enum.IntEnum):
    """The side of the axis that the other puyo is on."""

    UP = 0
    RIGHT = 1
    DOWN = 2
    LEFT = 3


def pack(boards: Iterable[Board | str]) -> NDArray[np.uint16]:
    """Boards as a batch: an array of the shape (n, 3, 8), in which bit y of [i, p, x] is bit p of a cell."""
    planes = bytearray().join(bytes(Board(board) if isinstance(board, str) else board) for board in boards)
    return np.frombuffer(planes, np.uint16).reshape(-1, *_PLANES)


def unpack(batch: NDArray[np.uint16]) -> list[Board]:
    """The opposite of `pack`."""
    return [Board.from_bytes(planes.tobytes()) for planes in _checked(batch)]


def cells(batch: NDArray[np.uint16]) -> NDArray[np.uint8]:
    """A batch's cells as an array of the shape (n, 14, 6), by row and column. Each is an index into ".ORGBYP"."""
    bits = _checked(batch)[:, :, None, :6] >> np.arange(14, dtype=np.uint16)[:, None] & 1
    return np.asarray(bits[:, 0] | bits[:, 1] << 1 | bits[:, 2] << 2, dtype=np.uint8)


def resolve_batch(batch: NDArray[np.uint16]) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
    """Resolve every board of a batch in place, and return each chain's links and score."""
    if not (_checked(batch).flags.c_contiguous and batch.flags.writeable):
        raise Error("a batch is resolved in place, so it must be writable and contiguous; pass a copy")
    chains = np.empty((len(batch), 2), np.int32)
    resolve_boards(batch, chains)
    return chains[:, 0], chains[:, 1]


def advise(board: Board, pairs: str | Sequence[str], **settings: int) -> list[Candidate]:
    """Ask the chain builder where the first of `pairs` should go. The best comes first; `Builder` has the settings."""
    builder = Builder(board, pairs.split(",") if isinstance(pairs, str) else pairs, **settings)
    while not builder.advance(0.05):  # Ctrl-C is heard between slices.
        pass
    return builder.candidates()


def plot(board: Board) -> str:
    """A board, and each link of its chain, as SVG."""
    return job("chain", board=str(board), plot=True).svg or ""


def _checked(batch: NDArray[np.uint16]) -> NDArray[np.uint16]:
    if not isinstance(batch, np.ndarray) or batch.dtype != np.uint16:
        raise TypeError("a batch of boards is an array of uint16; make one with `pack`")
    if batch.shape[1:] != _PLANES:
        raise Error(f"the batch has the shape {batch.shape}, and must have (n, 3, 8); make one with `pack`")
    return batch
