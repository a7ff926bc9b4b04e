"""The exceptions that Subpixel raises."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .report import Report


class Error(ValueError):
    """Bad input. The message names the place and the cure."""

    report: Report | None = None
    """What the rest of a job gave, if only some of its input was bad."""


class UnknownName(Error, KeyError):
    """No game, field or column has that name."""

    def __str__(self) -> str:
        return Exception.__str__(self)  # KeyError would put the message in quotes.


class Cancelled(Exception):
    """Your `progress` function stopped a job that had no best answer so far."""


class Interrupted(KeyboardInterrupt):
    """Ctrl-C stopped a job."""

    report: Report | None = None
    """Its best answer so far, if it had one."""
