"""Running any job by its name."""

import atexit
import contextlib
import json
import os
import tempfile
import weakref
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np

from . import _native
from .errors import Cancelled, Error, Interrupted
from .report import Report

FilePath: TypeAlias = str | os.PathLike[str]
Progress: TypeAlias = Callable[[str, float | None], object]

_POLL_SECONDS = 0.05
# The options that may be True in place of a file's name, and the member of a Report that then has the file.
_KEPT_FILES = {"plot": "svg", "report": "html"}
_started: weakref.WeakSet[_native.Job] = weakref.WeakSet()


def job(name: str, /, *, progress: Progress | None = None, **options: Any) -> Report:
    """Run the job that has a command's name, with that command's options.

    `--time-limit 5` is `time_limit=5`, and `--from` is `from_`. A list may be given as its only item, and NAME=VALUE
    pairs as a dict. A `Game` can stand for a scenario; the job then begins in its present state. `plot=True` keeps the
    plot in the report, where a notebook shows it.

    `progress(text, done)` is called on this thread as the job goes on; `done` is from 0 to 1, or None if the job cannot
    tell. If it returns True, the job stops and gives its best so far. Ctrl-C raises `Interrupted`, which has the same.
    """
    options = {key.removesuffix("_"): value for key, value in options.items()}
    subject = next((key for key, value in options.items() if isinstance(value, _native.Game)), None)
    game = None if subject is None else options.pop(subject)
    with contextlib.ExitStack() as stack:
        files: dict[str, Path] = {}
        for option, member in _KEPT_FILES.items():
            if options.get(option) is False:
                del options[option]
            elif options.get(option) is True:
                options[option] = files[member] = Path(stack.enter_context(tempfile.TemporaryDirectory()), "kept")
        return _follow(_native.Job(name, options_json(options), game), progress, files)


def options_json(options: Mapping[str, Any]) -> str:
    """Options as the library takes them."""

    def plain(value: object) -> object:
        if isinstance(value, os.PathLike):
            return os.fspath(value)
        if isinstance(value, np.generic | np.ndarray):
            return value.tolist()
        if isinstance(value, Mapping):
            return dict(value)
        if isinstance(value, Sequence) and not isinstance(value, bytes | bytearray):
            return list(value)
        raise TypeError(f"an option cannot be a {type(value).__name__}; give text, a path, a number, a list or a dict")

    return json.dumps(options, default=plain, allow_nan=False)


def _follow(running: _native.Job, progress: Progress | None, files: Mapping[str, Path]) -> Report:
    try:
        _started.add(running)
        is_over = False
        while not is_over:
            is_over = running.wait(_POLL_SECONDS)
            if progress is not None and (latest := running.take_progress()) and progress(*latest) is True:
                running.cancel()
    except KeyboardInterrupt:
        _stop(running)
        interrupted = Interrupted()
        with contextlib.suppress(Cancelled, Error):
            interrupted.report = _report_of(running, files)
        raise interrupted from None
    except BaseException:
        _stop(running)
        raise
    return _report_of(running, files)


def _stop(running: _native.Job) -> None:
    running.cancel()
    while not running.wait(_POLL_SECONDS):
        pass


def _report_of(running: _native.Job, files: Mapping[str, Path]) -> Report:
    *members, errors = running.result()
    report = Report(*members)
    for member, path in files.items():
        if path.exists():
            setattr(report, member, path.read_text(encoding="utf-8"))
    if errors:
        error = Error("\n".join(errors))
        error.report = report
        raise error
    return report


@atexit.register
def _stop_all() -> None:
    """A daemon thread's job must not run on while the library is taken down."""
    for running in list(_started):
        _stop(running)
