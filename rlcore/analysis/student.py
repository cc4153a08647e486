"""Student's t distribution, both ways round."""

from math import cos, pi, sin

Z_95 = 1.959963984540054
"""What `t_95` comes to with endless samples."""

_FIRST_FEW = (12.706205, 4.302653, 3.182446, 2.776445)


def t_95(freedom: int) -> float:
    """The t that |t| is under 95% of the time, right to 0.2%.

    It is a series in 1/freedom, as inverting `chance_within` is too slow for a million samples.
    """
    if freedom <= len(_FIRST_FEW):
        return _FIRST_FEW[freedom - 1]
    return Z_95 + (2.372271 + (2.822499 + 2.555850 / freedom) / freedom) / freedom


def chance_within(angle: float, freedom: int) -> float:
    """The chance that |t| is under √freedom × tan(angle), by the finite series in its cosine."""
    odd = freedom % 2
    term, total = cos(angle) if odd else 1.0, 0.0
    for power in range(odd, freedom - 1, 2):
        total += term
        term *= cos(angle) ** 2 * (power + 1) / (power + 2)
    return (angle + sin(angle) * total) * 2 / pi if odd else sin(angle) * total
