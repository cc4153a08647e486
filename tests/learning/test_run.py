"""A run takes what a Python programmer would hand it, or says what is wrong."""

import numpy as np
import pytest

import rlcore


@pytest.mark.parametrize("method", ["seek", "advance"])
@pytest.mark.parametrize("count", [2.5, -1, "many", None])
def test_a_count_that_is_not_whole_is_refused(method, count):
    run = rlcore.train("maze", episodes=1)
    with pytest.raises(rlcore.InputError, match="must be a whole number"):
        getattr(run, method)(count)
    assert repr(run) == "<Run at episode 1, step 58>"


def test_a_whole_float_is_a_count():
    run = rlcore.start("maze")
    run.advance(1e3)
    run.seek(run.step / 2)
    assert (run.step, type(run.step), type(run.episode)) == (500, int, int)


def test_lists_and_arrays_are_settings():
    grid = np.asarray(["SF", "HG"], dtype="c")
    settings = rlcore.start("maze", order=["N", "s"], wind=[0, 1], map=grid).settings
    assert (settings.order, settings.wind, str(settings.map)) == ("NS", (0, 1), "S./HG")


@pytest.mark.parametrize("wind", [[0, 10, 1], "0,10,1"])
def test_a_gust_of_two_digits_is_not_taken_for_two_gusts(wind):
    with pytest.raises(rlcore.InputError, match="wind must be"):
        rlcore.start("maze", wind=wind)


def test_a_wrong_move_or_change_is_named():
    run = rlcore.start("maze")
    with pytest.raises(rlcore.InputError, match="The moves here are N, S, E, W"):
        run.move(0)
    with pytest.raises(rlcore.InputError, match="how far to train"):
        run.change(episodes=5)
