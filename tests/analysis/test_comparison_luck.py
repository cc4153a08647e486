from math import inf, sqrt
from random import Random
from statistics import stdev

import pytest

from rlcore.analysis.comparison.luck import median, sign_test, t_test, verdict


@pytest.mark.parametrize(
    ("freedom", "t", "chance"),
    [
        (9, 2.2622, 0.05),
        (10, 1.8125, 0.1),
        (10, 3.1693, 0.01),
        (29, 2.0452, 0.05),
        (120, 1.9799, 0.05),
    ],
)
def test_the_t_test_agrees_with_the_printed_tables(freedom, t, chance):
    noise = [index - freedom / 2 for index in range(freedom + 1)]
    mean = t * stdev(noise) / sqrt(len(noise))
    assert t_test([mean + each for each in noise]) == pytest.approx(chance, rel=1e-3)


def test_a_few_equal_gaps_prove_no_more_than_as_many_coins():
    assert (t_test([1] * 3), t_test([0] * 9), t_test([5])) == (0.25, 1, 1)


def test_the_sign_test_ignores_ties():
    assert sign_test([1] * 9 + [-50, 0, 0]) == pytest.approx(22 / 1024)


@pytest.mark.parametrize(
    ("samples", "expected"),
    [
        (range(1, 21), (10.5, 6, 15)),
        (range(1, 7), (3.5, 1, 6)),
        (range(1, 6), (3, None, None)),
        ([1, 2, 3, 4, inf, inf], (3.5, 1, None)),
        ([1, 2, 3, inf, inf, inf], (None, 1, None)),
        (range(1, 1001), (500.5, 469, 532)),
    ],
)
def test_the_median_and_its_interval(samples, expected):
    assert tuple(median(list(samples)).values()) == expected


@pytest.mark.parametrize("by_rank", [False, True])
def test_four_equal_variants_are_seldom_told_apart(by_rank):
    rng, alarms = Random(0), 0
    for _ in range(1000):
        samples = {variant: [rng.gauss(0, 1) for _ in range(12)] for variant in range(4)}
        alarms += verdict(samples, by_rank=by_rank)["words"] != "Yes"
    assert 0 < alarms < 60


@pytest.mark.parametrize(
    ("means", "seeds", "words"),
    [
        ([0, 9], 6, "No"),
        ([0, 9], 5, "Too few seeds to tell"),
        ([0, 0.01], 20, "Yes"),
        ([0, 9, 9.01], 20, "Only between B and C"),
        ([0, 1, 2], 20, "Yes, except between A and C"),
    ],
)
def test_the_verdict_in_words(means, seeds, words):
    wobbles = [1, -1, 1]
    samples = {
        variant: [mean + wobbles[variant] * (-1) ** seed for seed in range(seeds)]
        for variant, mean in enumerate(means)
    }
    assert verdict(samples)["words"] == words


def test_variants_with_no_gap_between_them_are_not_called_lucky():
    assert verdict({0: [inf] * 9, 1: [inf] * 9}, by_rank=True)["words"] == "There is no gap"
    assert verdict({0: [1] * 9, 1: [1] * 9, 2: [0] * 9})["words"] == "No"
