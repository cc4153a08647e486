"""The editor's moves, and generated mazes."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rlcore.errors import InputError
from rlcore.worlds.editing import move, paint, resize
from rlcore.worlds.map_text import read_map
from rlcore.worlds.mazes import generate


def along(*xs):
    return ((x, 0) for x in xs)


@pytest.mark.parametrize(
    ("before", "xs", "tile", "after"),
    [
        ("S..G", [1, 2, 1], "#", "S##G"),
        ("S..G", [0, 1, 2, 3], "#", "S##G"),
        ("S.+1", [0, 1, 2], "#", "S#+1"),
        ("S+1+2", [1], "#", "S#+2"),
        ("S##G", [1], ".", "S.#G"),
        ("S..G", [], "#", "S..G"),
        ("S..G", [1], "k2", "SK2.G"),
        ("S..G", [3], "+0,5", "S..+0.5"),
        ("SS.G", [0], ".", ".S.G"),
        ("SK.G", [2], "d", "SKDG"),
        ("SKDK2D2DG", [1], ".", "S..K2D2.G"),
        ("SKDG", [1], "K2", "SK2.G"),
        ("SKKDG", [1], ".", "S.KDG"),
    ],
)
def test_paint(before, xs, tile, after):
    assert str(paint(read_map(before), along(*xs), tile)) == after


@pytest.mark.parametrize(
    ("before", "xs", "tile", "cause"),
    [
        ("S.G", [0], "#", "cannot cover the start"),
        ("S.G", [2], "#", "cannot cover the star. Drag"),
        ("S.+1", [2], "#", "cannot cover the exit"),
        ("S.G", [0], ".", "needs a start"),
        ("SGG", [1, 2], "H", "needs a star"),
        ("SK.G", [2], "D2", "Put K2"),
        ("SK.G", [1], "D", "Put K"),
        ("S.G", [1], "lava", "not a tile"),
        ("S.G", [3], "#", "outside"),
        ("S.G", [-1], "#", "outside"),
    ],
)
def test_paint_refuses(before, xs, tile, cause):
    with pytest.raises(InputError, match=cause):
        paint(read_map(before), along(*xs), tile)


@pytest.mark.parametrize(
    ("source", "target", "after"),
    [((0, 0), (2, 1), ".KD/#.S/..G"), ((1, 0), (0, 1), "S.D/K../..G"), ((0, 0), (0, 0), None)],
)
def test_move(source, target, after):
    before = "SKD/#../..G"
    assert str(move(read_map(before), source, target)) == (after or before)


@pytest.mark.parametrize(
    ("source", "target", "cause"), [(0, 2, "taken"), (1, 0, "nothing"), (0, 3, "outside")]
)
def test_move_refuses(source, target, cause):
    with pytest.raises(InputError, match=cause):
        move(read_map("S.G"), *along(source, target))


@pytest.mark.parametrize(
    ("before", "width", "height", "after"),
    [
        ("S#/.G", 3, 3, "S#./.G./..."),
        ("S../.#./..G", 2, 3, "S./.#/.G"),
        ("S../.#./..G", 2, 2, "SG/.#"),
        ("G../.../..S", 2, 2, "G./.S"),
        ("S.D.GK", 5, 1, "S.DKG"),
        ("S#H.G", 3, 1, "SGH"),
        ("SH.G", 2, 1, "SG"),
        ("S.-1.+1", 3, 1, "S+1-1"),
        ("S.G.SG", 3, 1, "S.G"),
        ("S..KDG", 3, 1, "SKG"),
    ],
)
def test_resize(before, width, height, after):
    assert str(resize(read_map(before), width, height)) == after


@pytest.mark.parametrize(
    ("width", "height", "cause"),
    [(1, 1, "two cells"), (-2, -2, "two cells"), (10**9, 2, "too many"), (3, 1, "too small")],
)
def test_resize_refuses(width, height, cause):
    with pytest.raises(InputError, match=cause):
        resize(read_map("SKK2.G"), width, height)


def steps_from_start(board):
    floor = set(board.find(".", "G"))
    steps = dict.fromkeys(board.find("S"), 0)
    queue = list(steps)
    for x, y in queue:
        for cell in floor & {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)} - steps.keys():
            steps[cell] = steps[x, y] + 1
            queue.append(cell)
    return steps


def has_loop(cells):
    return sum(((x + 1, y) in cells) + ((x, y + 1) in cells) for x, y in cells) >= len(cells)


@pytest.mark.parametrize(
    ("width", "height"),
    [(1, 2), (9, 1), (2, 2), (2, 30), (3, 3), (5, 4), (100, 4), (7, 7), (8, 9), (30, 20)],
)
def test_every_cell_of_a_generated_maze_can_be_reached(width, height):
    for seed in range(5):
        board = generate(width, height, seed)
        steps = steps_from_start(board)
        assert (board.width, board.height) == (width, height)
        assert len(board.find("S")) == len(board.find("G")) == 1
        assert steps.keys() == set(board.find("S", ".", "G"))
        assert min(width, height) < 3 or (has_loop(steps) and board.find("#"))


def test_the_largest_maze_has_a_long_route():
    board = generate(100, 100, 0)
    assert steps_from_start(board)[board.find("G")[0]] >= 150


def test_blindfold_mazes_vary_and_take_five_to_eight_steps():
    boards = [generate(4, 4, seed) for seed in range(200)]
    assert {steps_from_start(board)[board.find("G")[0]] for board in boards} == {5, 6, 7, 8}
    assert len(set(boards)) > 170


def test_a_seed_always_gives_the_same_maze():
    """Links name a hidden maze by its seed alone."""
    assert str(generate(4, 4, 0)) == "..../.#.G/.##./.S#."
    assert str(generate(8, 7, 1)) == (
        "S...#.../###.###./......../.######./.##...../.##.####/.......G"
    )


CELLS = st.tuples(st.integers(0, 4), st.integers(0, 4))
TILES = st.sampled_from([".", "#", "S", "G", "H", "K", "D", "K2", "D2", "-1"])
EDITS = st.one_of(
    st.tuples(st.just(paint), st.lists(CELLS, max_size=5), TILES),
    st.tuples(st.just(move), CELLS, CELLS),
    st.tuples(st.just(resize), st.integers(1, 5), st.integers(1, 5)),
)


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.lists(EDITS, max_size=12))
def test_any_edits_leave_a_map_that_can_be_copied_and_pasted(edits):
    board = read_map("S.D../.#.../..K../...../....G")
    for edit, *arguments in edits:
        with suppress(InputError):
            board = edit(board, *arguments)
    assert read_map(board.text) == board
