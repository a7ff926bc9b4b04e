"""A function for each of the command line's jobs. See `job` for what they share."""

import functools
import textwrap
from collections.abc import Callable, Sequence
from typing import Any, TypeAlias, TypeVar

from ._native import Board, Game
from .report import Report
from .running import FilePath, job

Paths: TypeAlias = FilePath | Sequence[FilePath]
_Function = TypeVar("_Function", bound=Callable[..., Report])


@functools.cache
def _descriptions() -> dict[str, Any]:
    return {described["name"]: described for described in job("jobs")["jobs"]}


def _with_options(function: _Function) -> _Function:
    """Add the command's own help to a function's docstring."""
    described = _descriptions()[function.__name__]
    lines = [function.__doc__ or "", "", *textwrap.wrap(described["about"], 100), "", "Options:"]
    for option in described["options"]:
        name = option["name"] + "_" * (option["name"] in ("from", "in"))
        kind = option["kind"] + ", or several" * option["list"] + ", or a dict" * option["pairs"]
        kind += ", required" * option["required"]
        if not option["positional"]:
            line = f"{name} ({kind}): {option['help']}"
            lines += textwrap.wrap(line, 100, initial_indent=" " * 4, subsequent_indent=" " * 8)
    function.__doc__ = "\n".join([*lines, "    progress: A function that follows the job; see `subpixel.job`"])
    return function


@_with_options
def games(game: str | None = None, **options: Any) -> Report:
    """List the games, or one game's fields and rules."""
    return job("games", game=game, **options)


@_with_options
def run(scenario: FilePath | Game, **options: Any) -> Report:
    """Replay an input, and write its trace or a plot. `Game.run` gives the trace as arrays."""
    return job("run", scenario=scenario, **options)


@_with_options
def verify(paths: Paths, **options: Any) -> Report:
    """Replay recordings, or folders of them, and compare every cell."""
    return job("verify", path=paths, **options)


@_with_options
def diff(a: FilePath, b: FilePath, **options: Any) -> Report:
    """Find where two traces first differ."""
    return job("diff", a=a, b=b, **options)


@_with_options
def compare(scenarios: Paths, **options: Any) -> Report:
    """Play several inputs, rule sets or games side by side."""
    return job("compare", scenario=scenarios, **options)


@_with_options
def solve(scenario: FilePath | Game, **options: Any) -> Report:
    """Find the input that reaches a goal in the fewest frames."""
    return job("solve", scenario=scenario, **options)


@_with_options
def hunt(scenario: FilePath | Game, **options: Any) -> Report:
    """Find the shortest input on which two rule sets part ways."""
    return job("hunt", scenario=scenario, **options)


@_with_options
def window(scenario: FilePath | Game, **options: Any) -> Report:
    """Measure how forgiving a move is."""
    return job("window", scenario=scenario, **options)


@_with_options
def tune(plan: FilePath, **options: Any) -> Report:
    """Find the rule values that make a plan's hardest move most forgiving."""
    return job("tune", plan=plan, **options)


@_with_options
def patch(game: FilePath | Game, **options: Any) -> Report:
    """Turn the changed rules of a game, by name or in memory, or of a scenario into codes, a patch or a diff."""
    return job("patch", game=game, **options)


@_with_options
def decode(codes: str | Sequence[str], **options: Any) -> Report:
    """Say what cheat codes write, and which rules they change."""
    return job("decode", code=codes, **options)


@_with_options
def encode(parts: str | Sequence[str], **options: Any) -> Report:
    """Make a Game Genie code from an address and a value, in hexadecimal."""
    return job("encode", parts=parts, **options)


@_with_options
def chain(board: FilePath | Board | None = None, **options: Any) -> Report:
    """Resolve a Puyo board, a link or a file of boards; solve a puzzle; or find the best moves and their keys."""
    return job("chain", board=str(board) if isinstance(board, Board) else board, **options)


@_with_options
def versus(scenario: FilePath, **options: Any) -> Report:
    """Play Puyo matches against a computer player, or between two."""
    return job("versus", scenario=scenario, **options)


@_with_options
def convert(source: FilePath, destination: FilePath, **options: Any) -> Report:
    """Convert between movies, traces and key files, or splice into a movie."""
    return job("convert", in_=source, out=destination, **options)


@_with_options
def capture(game: str, **options: Any) -> Report:
    """Record a trace from your own ROM, in a libretro core."""
    return job("capture", game=game, **options)


@_with_options
def sync(scenario: FilePath, movie: FilePath, **options: Any) -> Report:
    """Play a route on your own ROM, and write a movie that syncs."""
    return job("sync", scenario=scenario, movie=movie, **options)


@_with_options
def bench(paths: Paths, **options: Any) -> Report:
    """Time replay, or chain resolution, in memory on one thread."""
    return job("bench", path=paths, **options)
