"""Wilson's interval for a share of independent items."""

from __future__ import annotations

import math

Z = 1.959964  # for 95%


def wilson(rate: float, n: float, z: float = Z) -> tuple[float, float]:
    centre = (rate + z * z / (2 * n)) / (1 + z * z / n)
    half = z * math.sqrt(rate * (1 - rate) / n + z * z / (4 * n * n)) / (1 + z * z / n)
    return max(centre - half, 0.0), min(centre + half, 1.0)
