"""Tokens and money, by run, rubric and judge."""

from __future__ import annotations

from ...judge.meter import money
from ...service.grading.spending import Spending
from ..terminal import say, table


def show_spending(spending: Spending, lead: str, if_none: str) -> None:
    if not spending.costs:
        return say(if_none)
    rows = [
        (
            *(each.run, each.rubric, each.judge),
            *(f"{n:,}" for n in (each.calls, each.input_tokens, each.cached_tokens, each.output_tokens)),
            "?" if each.dollars is None else money(each.dollars),
        )
        for each in spending.costs
    ]
    table(["Run", "Rubric", "Judge", "Calls", "Tokens read", "Cached", "Written", "Cost"], rows, left=3)
    if spending.dollars is not None:
        return say(f"\n{lead} {money(spending.dollars)}.")
    names = " and ".join(f'[judges."{name}"]' for name in spending.unpriced)
    return say(f"\nTo see money, set input_price and output_price under {names} in secondreader.toml.", "dim")
