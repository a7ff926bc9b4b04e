from collections.abc import Sequence
from typing import Annotated, Any

import numpy
from numpy.typing import NDArray


def version() -> str: ...

def parse_keys(keys: str) -> Annotated[NDArray[numpy.uint32], dict(shape=(None,), order='C', device='cpu')]: ...

def format_keys(inputs: Annotated[NDArray[numpy.uint32], dict(shape=(None,), order='C', device='cpu', writable=False)]) -> str: ...

class Game:
    def __init__(self, other: Game) -> None: ...

    def _step(self, buttons: object | None) -> int: ...

    def _parse_keys(self, keys: str) -> Annotated[NDArray[numpy.uint32], dict(shape=(None,), order='C', device='cpu')]: ...

    def _read_inputs(self, path: bytes | None, first_row: int | None) -> tuple[Annotated[NDArray[numpy.uint32], dict(shape=(None,), order='C', device='cpu')], list[str]]: ...

    def _play(self, inputs: Annotated[NDArray[numpy.uint32], dict(shape=(None,), order='C', device='cpu', writable=False)], fields: Sequence[int], values: Annotated[NDArray[numpy.int64], dict(shape=(None, None), order='C', device='cpu')] | None, events: Annotated[NDArray[numpy.uint32], dict(shape=(None,), order='C', device='cpu')] | None) -> None: ...

    def _play_keys(self, keys: str) -> None: ...

    def _play_text(self, inputs: Annotated[NDArray[numpy.uint32], dict(shape=(None,), order='C', device='cpu', writable=False)], field: str) -> list[tuple[str, int]]: ...

    @property
    def name(self) -> str:
        """The game's name, such as `sonic2`."""

    @property
    def title(self) -> str:
        """The game's full title."""

    @property
    def steps_per_second(self) -> float:
        """How fast the real game steps."""

    @property
    def players(self) -> int:
        """How many pads this game reads."""

    @property
    def notes(self) -> list[str]:
        """What loading left out, assumed or rounded."""

    @property
    def columns(self) -> list[str]:
        """
        The fields that a trace of this game has, unless it is asked for others.
        """

    @property
    def _has_scenario(self) -> bool: ...

    def _fields(self) -> list[tuple[Any, ...]]: ...

    def _rule_table(self) -> list[tuple[Any, ...]]: ...

    def _rules(self) -> list[tuple[str, int]]: ...

    def _events(self) -> list[tuple[str, int]]: ...

    def _field_name(self, name: str) -> str: ...

    def _field_index(self, name: str) -> int | None: ...

    def __getitem__(self, field: str, /) -> Any:
        """
        A field in the game's own units: an int, a str for a board, or None on a frame where it means nothing.
        """

    def text(self, field: str) -> str:
        """A field as a trace shows it, which for an enumeration is its label."""

    def _parse(self, field: str, text: str) -> int: ...

    def _set(self, field: str, value: int) -> None: ...

    def _set_start(self, field: str, value: int) -> None: ...

    def _set_rules(self, settings: str) -> None: ...

    def reset(self) -> None:
        """Go back to the start."""

    def save(self) -> bytes:
        """The present state as bytes, without the rules or the level."""

    def restore(self, saved: bytes) -> None:
        """
        Go to a saved state. Bytes of another game, or that would be unsafe to step, are refused.
        """

def add_step(game_type: object) -> None: ...

def create(name: str, settings: str) -> Game: ...

def load(path: bytes, options: str) -> Game: ...

def load_text(toml: str, folder: bytes) -> Game: ...

class Batch:
    def __init__(self, game: Game, count: int) -> None: ...

    def step(self, inputs: Annotated[NDArray[numpy.uint32], dict(shape=(None,), order='C', device='cpu', writable=False)], events: Annotated[NDArray[numpy.uint32], dict(shape=(None,), order='C', device='cpu')] | None) -> None: ...

    def get(self, field: int, values: Annotated[NDArray[numpy.int64], dict(shape=(None,), order='C', device='cpu')]) -> None: ...

    def set(self, field: int, values: Annotated[NDArray[numpy.int64], dict(shape=(None,), order='C', device='cpu', writable=False)]) -> None: ...

    def save(self, index: int) -> bytes: ...

    def restore(self, index: int, saved: bytes) -> None: ...

class Job:
    def __init__(self, name: str, options: str, game: Game | None) -> None: ...

    def cancel(self) -> None: ...

    def wait(self, seconds: float) -> bool: ...

    def take_progress(self) -> tuple[str, float | None] | None: ...

    def result(self) -> tuple[Any, ...]: ...

class Board:
    """
    A Puyo board, which never changes.

    Columns are x = 0 to 5 from the left, and rows are y = 0 to 13 from the top. A pair is two letters,
    the axis first: "RG". A placement is the axis's column and a `Rotation`. Floating puyos fall before
    anything is placed or resolved.
    """

    def __init__(self, text: str = '') -> None:
        """
        Read rows of six letters from `.RGBYPO`, with the bottom row last, or a Puyo Nexus, puyop or Ishikawa link.
        """

    def __str__(self) -> str:
        """The rows from the highest puyo down, end to end."""

    def __repr__(self) -> str: ...

    def __eq__(self, other: object, /) -> bool: ...

    def __hash__(self) -> int: ...

    def __reduce__(self) -> tuple[Any, ...]: ...

    def __bytes__(self) -> bytes:
        """The three bit planes, as in one row of a batch."""

    @staticmethod
    def from_bytes(planes: bytes) -> Board:
        """The opposite of `bytes(board)`."""

    def __getitem__(self, arg: tuple[int, int], /) -> str:
        """The letter at `board[x, y]`."""

    @property
    def link(self) -> str:
        """A Puyo Nexus link to this board."""

    def placements(self) -> list[tuple[int, int]]:
        """The placements that a pair can be steered to."""

    def place(self, pair: str, placement: tuple[int, int]) -> Board:
        """The board with a pair dropped on it, before anything pops."""

    def resolve(self) -> Resolved:
        """Pop and drop until nothing is left to pop."""

    def play_all(self, pair: str) -> dict[tuple[int, int], Resolved]:
        """
        Place and resolve a pair in every reachable way, which is much faster than a call for each.
        """

    def keys_to(self, placement: tuple[int, int]) -> str:
        """
        Fast keys from a pair's appearance to its lock there, at a round's first speed.
        """

    def _repr_svg_(self) -> str: ...

class Resolved:
    """A board once its chain is over."""

    @property
    def board(self) -> Board:
        """What is left."""

    @property
    def links(self) -> int:
        """The chain's length; 0 if nothing popped."""

    @property
    def score(self) -> int:
        """Its points, without an all-clear bonus."""

    def __repr__(self) -> str: ...

def board_of(game: Game, player: int = 0) -> Board:
    """The present board of player 0 or 1 in a game of `puyo-tsu`."""

def resolve_boards(boards: Annotated[NDArray[numpy.uint16], dict(shape=(None, 3, 8), order='C', device='cpu')], chains: Annotated[NDArray[numpy.int32], dict(shape=(None, 2), order='C', device='cpu')]) -> None: ...

class Candidate:
    """A placement of the first pair, and what the builder made of it."""

    @property
    def placement(self) -> tuple[int, int]:
        """The axis's column and the rotation."""

    @property
    def survives(self) -> bool:
        """Whether the next pair has room."""

    @property
    def expected(self) -> int:
        """
        The points of the best chain found after it, averaged over the guesses.
        """

    @property
    def fired(self) -> tuple[int, int]:
        """The links and points that the move itself sets off."""

    @property
    def best(self) -> tuple[int, int]:
        """The links and points of the best chain found after it in any guess."""

    @property
    def why(self) -> str:
        """One sentence on what the move does and what may come of it."""

    def __repr__(self) -> str: ...

class Builder:
    """
    The chain builder's search, which can be advanced in slices. `advise` runs a whole one.
    """

    def __init__(self, board: Board, pairs: Sequence[str], *, width: int | None = None, depth: int | None = None, guesses: int | None = None, colours: int | None = None, target: int | None = None, moves_left: int | None = None) -> None:
        """
        `pairs` are those in sight, the present one first.

        It keeps `width` boards after each move, looks `depth` moves ahead, and tries `guesses` queues of
        unseen pairs. A chain of fewer than `target` points is fired only as a last resort.
        """

    def advance(self, seconds: float) -> bool:
        """Search for about so long, and say whether the search is over."""

    def candidates(self) -> list[Candidate]:
        """The answer so far, the best first. There is none if the game is lost."""

class Computer:
    """A computer player for a game of `puyo-tsu`."""

    def __init__(self, strength: str, player: int = 0) -> None:
        """`strength` is greedy, easy, normal or hard, and `player` is 0 or 1."""

    def play(self, game: Game) -> int:
        """
        The buttons that it holds for the game's next step. Join two players' with `|`.
        """
