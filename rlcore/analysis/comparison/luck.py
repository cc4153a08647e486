"""Whether the gap between two variants could be luck. Their runs are paired off by seed."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, combinations
from math import atan2, fsum, inf, sqrt
from typing import Any

from rlcore.analysis.comparison.variants import LETTERS
from rlcore.analysis.student import chance_within

RARE = 0.05
"""Luck is ruled out if it would open so wide a gap, between any two variants, less often."""


def verdict(samples: dict[int, list[float]], *, by_rank: bool = False) -> dict[str, Any]:
    """`samples` is by variant. With `by_rank`, only who came first on each seed counts."""
    pairs = list(combinations(samples, 2))
    seeds = min(map(len, samples.values()))
    judged, apart = [], []
    for a, b in pairs:
        gaps = [x - y if x != y else 0 for x, y in zip(samples[a], samples[b], strict=False)]
        chance = min(1.0, (sign_test(gaps) if by_rank else t_test(gaps)) * len(pairs))
        judged.append({"variants": [a, b], "chance": chance, "could_be_luck": chance >= RARE})
        if any(gaps):
            apart.append(judged[-1])

    if not apart:
        words = "There is no gap"
    elif 2 * 0.5**seeds * len(pairs) >= RARE:
        words = "Too few seeds to tell"
    else:
        words = _in_words(apart)
    return {"words": words, "pairs": judged}


def _in_words(pairs: list[dict[str, Any]]) -> str:
    unsure: list[str] = []
    sure: list[str] = []
    for pair in pairs:
        named = " and ".join(LETTERS[variant] for variant in pair["variants"])
        (unsure if pair["could_be_luck"] else sure).append(named)
    if not (sure and unsure):
        return "No" if sure else "Yes"
    if len(unsure) <= len(sure):
        return f"Only between {', or '.join(unsure)}"
    return f"Yes, except between {', or '.join(sure)}"


def t_test(gaps: Sequence[float]) -> float:
    """The two-sided chance of so large a mean, if the true mean were nothing.

    It is never less than the chance of every gap falling on one side: a few equal gaps have no
    spread, but they prove little.
    """
    count, one_sided = len(gaps), 2 * 0.5 ** sum(map(bool, gaps))
    if one_sided >= 1:
        return 1.0
    mean = fsum(gaps) / count
    spread = sqrt(fsum((gap - mean) ** 2 for gap in gaps))
    return max(one_sided, 1 - chance_within(atan2(abs(mean) * sqrt(count), spread), count - 1))


def sign_test(gaps: Sequence[float]) -> float:
    """The two-sided chance of so lopsided a score, if each seed were the toss of a coin."""
    wins, losses = sum(gap > 0 for gap in gaps), sum(gap < 0 for gap in gaps)
    return min(1.0, 2 * _at_most_heads(wins + losses)[min(wins, losses)])


def median(samples: Sequence[float]) -> dict[str, float | None]:
    """With its 95% interval, from the samples' order alone. Infinity, for never, becomes None."""
    ranked, count = sorted(samples), len(samples)
    outside = sum(chance <= RARE / 2 for chance in _at_most_heads(count)) - 1
    figures = {
        "median": (ranked[count // 2] + ranked[(count - 1) // 2]) / 2,
        "low": ranked[outside] if outside >= 0 else inf,
        "high": ranked[-1 - outside] if outside >= 0 else inf,
    }
    return {name: None if value == inf else value for name, value in figures.items()}


@lru_cache(maxsize=16)
def _at_most_heads(tosses: int) -> list[float]:
    exactly = accumulate(
        range(tosses), lambda p, k: p * (tosses - k) / (k + 1), initial=0.5**tosses
    )
    return list(accumulate(exactly))
