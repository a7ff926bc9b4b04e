"""What a job gives back."""

import base64
import html
import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from .keys import Inputs, format_keys


@dataclass(eq=False, repr=False)
class Report(Mapping[str, Any]):
    """A job's result: a mapping of the command's `--json`. It is true if the command would exit with 0."""

    ok: bool
    """A route was found, the traces agree, and so on."""
    json: str
    """What the command prints with `--json`."""
    text: str
    """What it prints without."""
    inputs: Inputs
    """The route of `solve`, `hunt`, `window` or `chain`, for `Game.run`."""
    data: bytes
    """The file that `patch` makes."""
    notes: list[str]
    """What the job left out, assumed or rounded."""
    svg: str | None = None
    """The plot, if the job was given `plot=True` and had something to draw."""
    html: str | None = None
    """The page, if `tune` was given `report=True`."""

    @property
    def route(self) -> str:
        """`inputs` as typed keys."""
        return format_keys(self.inputs)

    @cached_property
    def _values(self) -> dict[str, Any]:
        return dict(json.loads(self.json))

    def __getitem__(self, key: str) -> Any:
        return self._values[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __bool__(self) -> bool:
        return self.ok

    def __repr__(self) -> str:
        return "".join(f"note: {note}\n" for note in self.notes) + (self.text.rstrip("\n") or self.json)

    def _repr_html_(self) -> str | None:
        if self.html is not None:
            return (
                f'<iframe sandbox srcdoc="{html.escape(self.html)}" style="width:100%;height:40em;border:0"></iframe>'
            )
        if self.svg is not None:
            # As an image, so that the ids and styles of several plots cannot meet in one page.
            source = "data:image/svg+xml;base64," + base64.b64encode(self.svg.encode()).decode()
            return (
                f'<pre style="white-space:pre-wrap">{html.escape(repr(self))}</pre><img alt="The plot" src="{source}">'
            )
        return None

    def _repr_svg_(self) -> str | None:
        return self.svg
