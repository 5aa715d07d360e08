"""The calls that a chain of judges saved, compared with asking its last judge about everything."""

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
    """Over every run. None if the judge is not a chain, or has been asked nothing."""
    counts = workspace.store.call(chains.link_counts, rubric, version, judge)
    links = [
        Link(
            model=link_count.model,
            asked=sum(later.graded + later.ungraded for later in counts[place:]),
            settled=link_count.graded,
        )
        for place, link_count in enumerate(counts)
    ]
    saved = sum(link.settled for link in links[:-1])
    if not links or not (whole := saved + links[-1].asked):
        return None
    shares = ", ".join(f"{link.model} settled {link.settled:,}" for link in links)
    calls = f"{saved:,} of {count(whole, 'call')} to {links[-1].model} ({saved / whole:.0%})"
    return Savings(links=links, calls_saved=saved, summary=f"The chain saved {calls}: {shares}.")
