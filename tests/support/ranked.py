"""Runs to rank, in which each reply says how good it is, and judges and raters that go by that."""

import re

from .fake_judge import verdict


def contestants(stars, cases=8, rolls=1, **fields):
    """`stars` gives each preset's quality, as a number or as a function of the case."""
    return [
        {
            "case": f"case-{case}",
            "model": "m",
            "preset": preset,
            "messages": [{"role": "user", "content": f"Scene {case} begins."}],
            "output": f"Reply {number}.{case}.{roll}, of {given(case) if callable(given) else given} stars.",
            **fields,
        }
        for number, (preset, given) in enumerate(stars.items())
        for case in range(cases)
        for roll in range(rolls)
    ]


def side_with_more_stars(text, sign=1):
    first, second = (sign * int(each) for each in re.findall(r"of (\d+) stars", text))
    return "first" if first > second else "second" if second > first else "tie"


def by_stars(call):
    return verdict(side_with_more_stars(call.prompt), rationale="It has more stars.")


def pick(client, ranking, times, sign=1, **query):
    """Picks by stars, or with a `sign` of -1 against them. Returns the pair that would be next."""
    pair = client.get(f"/v1/rankings/{ranking}/next", params=query).json()
    for _ in range(times):
        text = " ".join(piece["text"] for reply in pair["replies"] for piece in reply)
        body = {"ticket": pair["ticket"], "pick": side_with_more_stars(text, sign)}
        pair = client.post(f"/v1/rankings/{ranking}/picks", json=body, params=query).json()
    return pair
