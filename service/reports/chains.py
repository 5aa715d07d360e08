"""What a chain of judges has saved, against asking its last judge about everything."""

from __future__ import annotations

from pydantic import BaseModel, Field

from ...calibration.words import count
from ...store import chains
from ..workspace import Workspace


class Link(BaseModel):
    model: str
    asked: int = Field(description="Different replies that came as far as this judge.")
    settled: int = Field(description="Those whose grade is this judge's.")


class Savings(BaseModel):
    links: list[Link]
    calls_saved: int = Field(description="Replies graded with no request to the last judge.")
    summary: str


def savings(workspace: Workspace, rubric: str, version: str, judge: str) -> Savings | None:
    """Over every run. None for a judge that is no chain, or that has been asked nothing."""
    stops = workspace.store.call(chains.stops, rubric, version, judge)
    links = [
        Link(
            model=stop.model,
            asked=sum(later.graded + later.ungraded for later in stops[place:]),
            settled=stop.graded,
        )
        for place, stop in enumerate(stops)
    ]
    saved = sum(link.settled for link in links[:-1])
    if not links or not (whole := saved + links[-1].asked):
        return None
    shares = ", ".join(f"{link.model} settled {link.settled:,}" for link in links)
    calls = f"{saved:,} of {count(whole, 'call')} to {links[-1].model} ({saved / whole:.0%})"
    return Savings(links=links, calls_saved=saved, summary=f"The chain saved {calls}: {shares}.")
