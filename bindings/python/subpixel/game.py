"""Making a game, and playing it."""

import operator
import os
from collections.abc import Mapping, Sequence
from functools import cached_property
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypeAlias

from numpy.typing import ArrayLike

from . import _native
from .batch import Batch
from .errors import Error
from .keys import Inputs, as_inputs
from .running import FilePath, options_json
from .trace import Trace

Setting: TypeAlias = int | bool | str
"""A number in the game's units, or text as on the command line: "tails", "0x38", "0.2px"."""


class Variable(NamedTuple):
    """What one of a game's fields or rules means."""

    name: str
    meaning: str
    kind: Literal["integer", "flag", "enumeration", "text"]
    unit: str
    per_pixel: int
    """How many make a pixel, or a pixel a step; 0 if this is no length or speed."""
    min: int
    max: int
    labels: tuple[str, ...]
    """An enumeration's names, by value."""
    writable: bool
    certainty: str


class Game(_native.Game):
    """A game's rules, its level, its start and its present state. Make one with `create` or `load`.

    `game["x"]` reads a field and `game["x"] = 100` writes it. One thread may use a game at a time.
    """

    if TYPE_CHECKING:  # `add_step` gives the class this method.

        def step(self, buttons: str | int, /) -> int:
            """Play one step with these buttons held, such as "RA" or ".", and return the bits of its events."""

    def run(
        self, keys: str | os.PathLike[str] | ArrayLike | None = None, columns: Sequence[str] | None = None
    ) -> Trace:
        """Play on from the present state, and return every frame.

        `keys` are typed keys such as "R*30 RA*4", an array with each step's bits or letters, or the `Path` of a movie,
        a trace or a key file. Without any, the input beside the scenario is played. `columns` names the fields to keep
        in place of the usual ones.
        """
        notes: list[str] = []
        inputs: str | Inputs
        if isinstance(keys, str):
            inputs = keys
        elif keys is None:
            inputs, notes = self._read_inputs(None, None)
        elif hasattr(keys, "__fspath__"):  # os.PathLike's own test costs as much as 20 steps.
            inputs, notes = self._read_inputs(os.fsencode(keys.__fspath__()), None)
        else:
            inputs = as_inputs(keys)
        if isinstance(columns, str):
            columns = columns.replace(",", " ").split()
        try:
            return Trace(self, inputs, columns, notes)
        except Error:
            if isinstance(keys, str) and os.path.isfile(keys):
                raise Error(f"text is read as keys; to play the file, give pathlib.Path({keys!r})") from None
            raise

    def read_inputs(self, path: FilePath, first_row: int = 0) -> Inputs:
        """One input for each of this game's steps, from a movie, a trace or a key file."""
        return self._read_inputs(os.fsencode(path), first_row)[0]

    def batch(self, count: int) -> Batch:
        """So many copies of the present state, to step together."""
        return Batch(self, count)

    def copy(self) -> "Game":
        """Another game in the same state. It shares the level, and so costs little."""
        return Game(self)

    @property
    def rules(self) -> Mapping[str, int]:
        """Each rule's present value."""
        return MappingProxyType(dict(self._rules()))

    def set_rules(self, **rules: Setting) -> None:
        """Change rules, as in `set_rules(gravity="0.2px", drop_dash=True)`. The state is kept."""
        self._set_rules(_settings(rules))

    def set_start(self, **fields: Setting) -> None:
        """Change fields of the start, as a scenario's `[start]` does, and go back to the start."""
        for game in (self.copy(), self):  # The copy goes first, so that a refused value changes nothing here.
            for name, value in fields.items():
                game._set_start(name, self._value(name, value))

    @cached_property
    def field_info(self) -> Mapping[str, Variable]:
        """What each field means."""
        return {row[0]: Variable(*row) for row in self._fields()}

    @cached_property
    def rule_info(self) -> Mapping[str, Variable]:
        """What each rule means."""
        return {row[0]: Variable(*row) for row in self._rule_table()}

    @cached_property
    def events(self) -> Mapping[str, int]:
        """The bit of each event, to test in what `step` returns."""
        return dict(self._events())

    def __setitem__(self, field: str, value: Setting) -> None:
        """Write a field of the present state. Whatever depends on it is brought into line."""
        self._set(field, self._value(field, value))

    def __copy__(self) -> "Game":
        return self.copy()

    def __deepcopy__(self, memo: object) -> "Game":
        return self.copy()

    def __repr__(self) -> str:
        return f"<Game {self.name}>"

    def _value(self, field: str, value: Setting) -> int:
        return self._parse(field, _typed(value))


_native.add_step(Game)


def _typed(value: Setting) -> str:
    """A value as it would be typed. A float is refused, since it could be in pixels or in the game's units."""
    if isinstance(value, float):
        raise TypeError(f'{value} is not a whole number; give the game\'s own units, or pixels as text: "{value}px"')
    return value if isinstance(value, str) else str(operator.index(value))


def _settings(rules: Mapping[str, Setting]) -> str:
    return " ".join(f"{name}={_typed(value)}" for name, value in rules.items())


def create(name: str, /, **rules: Setting) -> Game:
    """Make a game on a flat floor or an empty board, as in `create("sonic2", drop_dash=True)`."""
    return Game(_native.create(name, _settings(rules)))


def load(
    path: FilePath,
    *,
    set: Mapping[str, Setting] | str | Sequence[str] | None = None,
    code: str | Sequence[str] | None = None,
    disassembly: FilePath | None = None,
    rom: FilePath | None = None,
    game: str | None = None,
    solid: str | Sequence[str] | None = None,
    fields: str | Sequence[str] | None = None,
) -> Game:
    """Make the game that a scenario describes, or play a Tiled map.

    `set` changes rules and `code` applies cheat codes. A real act comes from your own `disassembly` or `rom`. A map is
    played in `game`, and `solid` names its solid layers. `fields` asks for a state that has those fields, such as
    `camera_x`, where the smallest one would not.
    """
    options: dict[str, Any] = dict(
        set=set, code=code, disassembly=disassembly, rom=rom, game=game, solid=solid, fields=fields
    )
    return Game(_native.load(os.fsencode(path), options_json(options)))


def loads(scenario: str, folder: FilePath = "") -> Game:
    """Make a game from a scenario's text. The files that it names are looked for in `folder`."""
    return Game(_native.load_text(scenario, os.fsencode(folder)))
