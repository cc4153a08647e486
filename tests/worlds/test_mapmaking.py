"""The reports behind the editor's buttons."""

import pytest

import rlcore
from rlcore.analysis.jobs import finish
from rlcore.errors import InputError
from rlcore.session import mapmaking
from rlcore.worlds.mazes import generate


def sandbox(**settings):
    return rlcore.start("sandbox", **{"map": "S../.#G"} | settings)


def blank(width, height):
    return "/".join(["SG".ljust(width, "."), *["." * width] * (height - 1)])


def test_text_has_one_row_a_line():
    assert mapmaking.map_text(sandbox()) == "S..\n.#G"


@pytest.mark.parametrize(("typed", "tile"), [("5", "+5"), ("0,5", "+0.5"), (" −.5 ", "-0.5")])
def test_an_exit_pays_what_was_typed(typed, tile):
    assert mapmaking.exit_tile(sandbox(), typed) == tile


@pytest.mark.parametrize("typed", ["", "G", "-", "1e7"])
def test_an_exit_pays_only_a_number(typed):
    with pytest.raises(InputError, match="exit pays"):
        mapmaking.exit_tile(sandbox(), typed)


def test_one_side_is_resized_and_the_run_is_left_alone():
    run = sandbox()
    assert mapmaking.resized(run, width=" 4 ") == {"settings": {"map": "S.../.#G."}}
    assert mapmaking.resized(run, height="1") == {"settings": {"map": "S.G"}}
    assert str(run.settings.map) == "S../.#G"


@pytest.mark.parametrize("typed", ["", "0", "101", "2.5", "wide", "1e900"])
def test_a_wrong_size_is_refused(typed):
    with pytest.raises(InputError, match="The width must be a whole number from 1 to 100"):
        mapmaking.resized(sandbox(), width=typed)


def test_a_maze_comes_from_the_seed():
    maze = finish(mapmaking.maze(sandbox(map=blank(8, 7), seed=5), skip=2))
    assert maze["seed"] == "7"
    assert maze["settings"] == {"map": str(generate(8, 7, 7))}


@pytest.mark.parametrize(
    "rules", [{"map": blank(30, 30), "max_steps": 20}, {"map": blank(5, 5), "wind": "01110"}]
)
def test_a_maze_can_be_solved_under_the_rules_of_the_run(rules):
    for skip in range(4):
        run = sandbox(**rules)
        maze = finish(mapmaking.maze(run, skip))
        run.change(**maze["settings"])
        assert finish(mapmaking.shortest_route(run.world)).steps == maze["steps"]
        assert maze["steps"] < run.settings.max_steps


def test_rules_that_no_maze_survives_are_named():
    with pytest.raises(InputError, match="these moves"):
        finish(mapmaking.maze(sandbox(map=blank(9, 9), order="N")))
