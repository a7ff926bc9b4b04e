"""A run's frames as NumPy columns."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _native
from .errors import UnknownName
from .keys import PLAYER_2, Button, Inputs, format_keys
from .running import job

ABSENT = np.iinfo(np.int64).min
"""What a column holds on a frame where its field means nothing."""

_PADS = {"input": 0, "input2": PLAYER_2}
_LEADING = ("frame", *_PADS)
# Reading one column costs about as much as playing the run, and reading all of them a few times that.
_COLUMNS_READ_SINGLY = 3
# The library fills less than 2 GiB in one call.
_MOST_VALUES = (1 << 28) - 1


class Trace(Mapping[str, NDArray[Any]]):
    """A run, as a mapping from the names of a trace's columns to arrays with one entry for each step.

    Numbers are int64 in the game's own units; `input` and Puyo's boards are text. A column is made when it is first
    read, by playing the run again, unless `Game.run` was asked for it by name.
    """

    def __init__(self, game: _native.Game, keys: str | Inputs, columns: Iterable[str] | None, notes: list[str]) -> None:
        """Play `keys` on `game`. Use `Game.run`."""
        self._start = _native.Game(game)
        self._keys = keys if isinstance(keys, str) else keys.tobytes()  # The caller may change its array.
        self._chosen = None if columns is None else [game._field_name(name) for name in columns if name not in _LEADING]
        self._arrays: dict[str, NDArray[Any]] = {}
        self.notes = notes
        """What reading the input left out or assumed."""
        if self._chosen is not None:
            self._read_numbers(game, self._chosen)
        elif isinstance(keys, str):
            game._play_keys(keys)
        else:
            game._play(keys, [], None, None)

    @cached_property
    def inputs(self) -> Inputs:
        """Each step's buttons, as bits."""
        if isinstance(self._keys, bytes):
            return np.frombuffer(self._keys, np.uint32)
        inputs = self._start._parse_keys(self._keys)
        inputs.flags.writeable = False
        return inputs

    @cached_property
    def _names(self) -> dict[str, None]:
        fields = self._start.columns if self._chosen is None else self._chosen
        return dict.fromkeys([*_LEADING[: 1 + self._start.players], *fields])

    @cached_property
    def events(self) -> NDArray[np.uint32]:
        """Each step's events, as the bits of `Game.events`."""
        events = np.empty(len(self.inputs), np.uint32)
        _native.Game(self._start)._play(self.inputs, [], None, events)
        return events

    def plot(self) -> str:
        """The run as SVG: the level with the path over it, then the speeds and the buttons."""
        return job("run", scenario=self._start, keys=format_keys(self.inputs), plot=True).svg or ""

    def __getitem__(self, name: str) -> NDArray[Any]:
        if name not in self._arrays:
            if name not in self._names:
                raise UnknownName(f"this trace has no column {name!r}; ask `run` for it, or use {', '.join(self)}")
            self._read(name)
        return self._arrays[name]

    def __contains__(self, name: object) -> bool:
        return name in self._names

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Mapping):
            return NotImplemented
        return self.keys() == other.keys() and all(np.array_equal(self[name], other[name]) for name in self)

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy, or a pickle for another process, is a plain dict of the columns."""
        return dict, (dict(self),)

    def __repr__(self) -> str:
        return f"<Trace of {self._start.name}: {len(self.inputs):,} frames of {', '.join(self)}>"

    def _repr_svg_(self) -> str | None:
        return self.plot() if self._start._has_scenario else None

    def _read(self, name: str) -> None:
        game = _native.Game(self._start)
        if name == "frame":
            self._arrays[name] = np.arange(1, len(self.inputs) + 1, dtype=np.int64)
        elif name in _PADS:
            pads, which = np.unique(self.inputs >> _PADS[name] & sum(Button), return_inverse=True)
            self._arrays[name] = np.array([format_keys([pad]) for pad in pads], dtype=str)[which]
        elif game._field_index(name) is None:
            runs = game._play_text(self.inputs, name)
            self._arrays[name] = np.array([text for text, _ in runs], dtype=object).repeat([steps for _, steps in runs])
        else:
            self._read_numbers(game, [name] if len(self._arrays) < _COLUMNS_READ_SINGLY else [name, *self._names])

    def _read_numbers(self, game: _native.Game, names: Iterable[str]) -> None:
        """Play the run on `game`, and keep those of the columns that are numeric fields."""
        wanted = [name for name in names if name not in self._arrays and name not in _LEADING]
        fields = {name: index for name in wanted if (index := game._field_index(name)) is not None}
        # Any that do not fit wait until they are read.
        kept = list(fields)[: _MOST_VALUES // max(len(self.inputs), 1)]
        values = np.empty((len(kept), len(self.inputs)), np.int64)
        game._play(self.inputs, [fields[name] for name in kept], values, None)
        self._arrays.update(zip(kept, values, strict=True))
