"""Classic game mechanics, exact to the frame and subpixel.

>>> game = subpixel.create("sonic2")
>>> game.run("R*60 RA*10")["x"]
>>> subpixel.solve(game, goal="x >= 600")
"""

from . import _native, puyo
from .batch import Batch
from .errors import Cancelled, Error, Interrupted, UnknownName
from .game import Game, Variable, create, load, loads
from .jobs import (
    bench,
    capture,
    chain,
    compare,
    convert,
    decode,
    diff,
    encode,
    games,
    hunt,
    patch,
    run,
    solve,
    sync,
    tune,
    verify,
    versus,
    window,
)
from .keys import PLAYER_2, Button, format_keys, parse_keys
from .report import Report
from .running import job
from .trace import ABSENT, Trace

__version__ = _native.version()

__all__ = [
    "ABSENT",
    "Batch",
    "Button",
    "Cancelled",
    "Error",
    "Game",
    "Interrupted",
    "PLAYER_2",
    "Report",
    "Trace",
    "UnknownName",
    "Variable",
    "bench",
    "capture",
    "chain",
    "compare",
    "convert",
    "create",
    "decode",
    "diff",
    "encode",
    "format_keys",
    "games",
    "hunt",
    "job",
    "load",
    "loads",
    "parse_keys",
    "patch",
    "puyo",
    "run",
    "solve",
    "sync",
    "tune",
    "verify",
    "versus",
    "window",
]
