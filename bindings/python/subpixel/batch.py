"""Many states of one game, which step together."""

import operator

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from .errors import Error
from .keys import as_inputs


class Batch:
    """Copies of a game's present state. It keeps the rules and the level that it was made with."""

    def __init__(self, game: _native.Game, count: int) -> None:
        self._count = operator.index(count)
        if not 0 <= self._count < 1 << 31:
            raise Error(f"a batch cannot have {count} states; use a count from 0, for less than 2 GiB in all")
        self._game = _native.Game(game)
        self._states = _native.Batch(self._game, self._count)

    def step(self, inputs: ArrayLike) -> NDArray[np.uint32]:
        """Step each state in place by its own input, or all by one such as "RA", and return each one's events.

        An array of uint32 is used as it is; any other is converted first.
        """
        array = np.asarray(inputs)
        array = as_inputs(array) if array.ndim > 0 else as_inputs(array.reshape(1)).repeat(self._count)
        if len(array) != self._count:
            raise Error(f"there are {len(array)} inputs for {self._count} states; give one for each")
        events = np.empty(self._count, np.uint32)
        self._states.step(array, events)
        return events

    def save(self, index: int) -> bytes:
        """One state, in the form of `Game.save`."""
        return self._states.save(self._place(index))

    def restore(self, index: int, saved: bytes) -> None:
        """Replace one state with a saved one."""
        self._states.restore(self._place(index), saved)

    def __getitem__(self, field: str) -> NDArray[np.int64]:
        """A copy of one numeric field of every state."""
        values = np.empty(self._count, np.int64)
        self._states.get(self._index(field), values)
        return values

    def __setitem__(self, field: str, values: ArrayLike) -> None:
        """Write one field of every state, from one value or one for each. If any is refused, none is written."""
        array = np.asarray(values).astype(np.int64, casting="same_kind")
        if array.shape not in ((), (self._count,)):
            raise Error(f"the values have the shape {array.shape}; give one value, or one for each of {self._count}")
        self._states.set(self._index(field), np.full(self._count, array))

    def __len__(self) -> int:
        return self._count

    def __repr__(self) -> str:
        return f"<Batch of {self._count:,} states of {self._game.name}>"

    def _index(self, field: str) -> int:
        index = self._game._field_index(field)
        if index is None:
            raise Error(f"{field} is text, and a batch gives only numbers; restore one of its states into a game")
        return index

    def _place(self, index: int) -> int:
        if not -self._count <= index < self._count:
            raise IndexError(f"there is no state {index} in a batch of {self._count}")
        return index % self._count
