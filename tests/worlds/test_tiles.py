"""Tiles, and what makes a Map valid."""

import pickle

import pytest

from rlcore.errors import InputError
from rlcore.worlds.map_text import read_map
from rlcore.worlds.tiles import MAX_SIDE, Map, exit_reward, key_for, read_tile

KEYS = Map([["S", "K2", "D2", "+1"], ["K", "#", "K", "-0.5"]])


def test_a_map_knows_its_shape_and_keys():
    assert (KEYS.width, KEYS.height, KEYS.keys) == (4, 2, ("K", "K2"))
    assert KEYS.rows[1] == ("K", "#", "K", "-0.5")
    assert KEYS.find("K", "S") == [(0, 0), (0, 1), (2, 1)]


def test_a_map_as_text():
    assert str(KEYS) == "SK2D2+1/K#K-0.5"
    assert KEYS.text == "S K2 D2 +1\nK #  K  -0.5"
    assert Map(["S.", "#G"]).text == "S.\n#G"


def test_a_map_is_a_value():
    rows = [["S", "G"]]
    board = Map(rows)
    rows[0][0] = "#"
    assert {board, Map(["SG"]), pickle.loads(pickle.dumps(board))} == {Map(["SG"])}
    assert board != Map(["GS"])
    with pytest.raises(AttributeError):
        board.rows = ()


@pytest.mark.parametrize(
    ("typed", "tile"),
    [
        *[("f", "."), (" s ", "S"), ("k1", "K"), ("d4", "D4"), ("1", "+1"), ("+0,50", "+0.5")],
        *[("−1.0", "-1"), ("-0", "+0"), ("1e6", "+1000000"), ("1e-7", "+1e-07"), ("\uff33", "S")],
    ],
)
def test_each_tile_has_one_spelling(typed, tile):
    assert read_tile(typed) == tile


@pytest.mark.parametrize("typed", ["", "Q", "K0", "K5", "SG", "+", "1000001", "nan", "\u017f"])
def test_what_is_not_a_tile(typed):
    with pytest.raises(InputError):
        read_tile(typed)


def test_a_lookalike_letter_is_named():
    with pytest.raises(InputError, match=r"U\+0421"):
        read_tile("\u0421")


def test_doors_and_exits():
    assert [key_for("D"), key_for("D3")] == ["K", "K3"]
    assert [exit_reward(tile) for tile in ("+1", "-0.5", "+0", "G")] == [1, -0.5, 0, None]


@pytest.mark.parametrize(
    "rows", [["SG"], ["S", "G"], ["SSGG"], ["S#G"], ["SKG"], [["S", "-1"]], ["SG" * 50] * MAX_SIDE]
)
def test_unusual_maps_are_valid_and_read_back(rows):
    board = Map(rows)
    assert read_map(str(board)) == read_map(board.text) == Map.from_str(str(board)) == board


def test_the_longest_text_of_any_map_reads_back():
    tile = "-1.2345678901234568e-300"
    board = Map([["S", *[read_tile(tile)] * 99]] * MAX_SIDE)
    assert read_map(str(board)) == read_map(board.text) == Map.from_str(str(board)) == board


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ([], "two cells"),
        (["S"], "two cells"),
        (["S.", "G"], "Row 2, column 2"),
        ([".G"], "no start"),
        (["SH"], "no goal"),
        ([["S", "K", "D2", "G"]], "Row 1, column 3: door D2 has no key"),
        (["SQG"], "not a tile"),
        (["SFG"], "spells"),
        (["SG" + "." * 99], "too many columns"),
        (["SG"] * 101, "too many rows"),
    ],
)
def test_an_invalid_map_cannot_be_made(rows, cause):
    with pytest.raises(InputError, match=cause):
        Map(rows)
