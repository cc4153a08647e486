"""The twister draws what `random.Random` draws."""

import copy
import pickle
from operator import methodcaller
from random import Random

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from rlcore.rng import MersenneTwister

wholes = st.integers(-1000, 1000) | st.integers(-(2**200), 2**200)
spans = st.integers(1, 70) | st.integers(1, 2**130) | st.sampled_from([2**32 - 1, 2**32, 2**32 + 1])
reals = st.floats(-1e6, 1e6)
seeds = wholes | st.text() | st.binary() | st.binary().map(bytearray)


def shuffled(size):
    def draw(rng):
        items = list(range(size))
        rng.shuffle(items)
        return items

    return draw


def stepped(start, span, step):
    return methodcaller("randrange", start, start + (span if step > 0 else -span), step)


draws = st.one_of(
    st.just(methodcaller("random")),
    st.just(methodcaller("normalvariate")),
    # The state is 624 words, so the longest of these use up several blocks.
    st.builds(methodcaller, st.just("getrandbits"), st.integers(0, 130) | st.integers(0, 50_000)),
    st.builds(methodcaller, st.just("randrange"), spans),
    st.builds(stepped, wholes, spans, st.integers(-9, 9).filter(bool)),
    st.builds(lambda low, span: methodcaller("randint", low, low + span - 1), wholes, spans),
    st.builds(methodcaller, st.just("choice"), st.text(min_size=1)),
    st.builds(shuffled, st.integers(0, 700)),
    st.builds(methodcaller, st.sampled_from(["uniform", "normalvariate"]), reals, reals),
)
mixes = st.lists(draws, min_size=1, max_size=30)


def drawn(rng, mix):
    return [draw(rng) for draw in mix]


@given(seeds, mixes)
def test_any_mix_of_draws_equals_the_standard_library(seed, mix):
    assert drawn(MersenneTwister(seed), mix) == drawn(Random(seed), mix)


@pytest.mark.parametrize(
    "seed",
    [0, 1, -1, True, 2**32 - 1, 2**32, 2 ** (32 * 624) - 1, -(7**9000), "", "ε", b"\0", "x" * 3000],
    ids=range(12),
)
def test_the_edges_of_seeding_hold_over_many_blocks(seed):
    mix = [methodcaller("random")] * 2000
    assert drawn(MersenneTwister(seed), mix) == drawn(Random(seed), mix)


@given(seeds, st.integers(0, 1300), mixes)
@example(0, 0, [methodcaller("random")])
@example(0, 623, [methodcaller("random")])
@example(0, 624, [methodcaller("random")])
def test_a_saved_state_carries_on_from_the_same_place(seed, words, mix):
    rng, oracle = MersenneTwister(seed), Random(seed)
    assert rng.getrandbits(32 * words) == oracle.getrandbits(32 * words)
    state, copies = rng.getstate(), [copy.deepcopy(rng), pickle.loads(pickle.dumps(rng))]
    expected = drawn(oracle, mix)

    assert drawn(rng, mix) == expected
    for other in (rng, MersenneTwister("another seed")):
        other.setstate(state)
        assert drawn(other, mix) == expected
    for each in copies:
        assert drawn(each, mix) == expected


@pytest.mark.parametrize(
    ("draw", "error"),
    [
        (methodcaller("getrandbits", -1), ValueError),
        (methodcaller("randrange", 0), ValueError),
        (methodcaller("randrange", 5, 5), ValueError),
        (methodcaller("randrange", 0, 5, 0), ValueError),
        (methodcaller("randrange", 5, step=2), TypeError),
        (methodcaller("randint", 2, 1), ValueError),
        (methodcaller("choice", []), IndexError),
    ],
    ids=str,
)
def test_an_impossible_draw_fails_as_the_standard_library_does(draw, error):
    for rng in (MersenneTwister(3), Random(3)):
        with pytest.raises(error):
            draw(rng)
        assert rng.random() == Random(3).random()
