"""A map is compiled a row at a time, which must not show in its table."""

import gc

from hypothesis import given
from hypothesis import strategies as st

from rlcore.rng import MersenneTwister
from rlcore.worlds import grid
from rlcore.worlds.editing import paint
from rlcore.worlds.grid import Rules, grid_world
from rlcore.worlds.mazes import generate
from rlcore.worlds.tiles import Map

CALM = Rules("NESW", -1.0, 10.0, -100.0, slip=0.0, noise=0.0, wind=())


def scattered(seed):
    rng = MersenneTwister(seed)
    cells = ["S", "G", "K", "D", *(rng.choice(".......#HCS") for _ in range(32))]
    rng.shuffle(cells)
    return Map(cells[start : start + 3] for start in range(0, 36, 3))


@given(st.integers(0, 99), st.tuples(*[st.integers(0, 4)] * 3), st.integers(0, 35))
def test_remembered_rows_give_the_same_table_as_fresh_ones(seed, wind, cell):
    board, rules = scattered(seed), CALM._replace(wind=wind, slip=0.2)
    grid_world(board, rules)
    edited = paint(board, [board.find(".")[cell % len(board.find("."))]], "#")
    remembered = repr(grid_world(edited, rules).moves)
    grid._row_moves.cache_clear()
    grid._strips.cache_clear()
    assert remembered == repr(grid_world(edited, rules).moves)


def test_an_edit_keeps_the_moves_that_are_far_from_it():
    board = generate(60, 60, seed=0)
    before = grid_world(board, CALM)
    after = grid_world(paint(board, [board.find(".")[-1]], "H"), CALM)
    assert after.moves[0] is before.moves[0]
    assert len(after.acting) == len(before.acting) - 1
    assert gc.isenabled()
