"""What holds of the reader for every map, spelling and slip."""

import random
import string
from contextlib import suppress
from types import SimpleNamespace

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from rlcore.errors import InputError
from rlcore.worlds.map_text import read_map
from rlcore.worlds.tiles import aligned
from worlds.spellings import SPELLINGS, WRAPPINGS, maps, refusal, sheet, walled_with_blank_floor


@pytest.mark.parametrize("spelling", SPELLINGS)
@given(board=maps(), wrapping=st.sampled_from(list(WRAPPINGS)))
def test_every_spelling_reads_back(spelling, board, wrapping):
    """A World is built from the Map alone, so the same Map is the same World."""
    text = WRAPPINGS[wrapping](SPELLINGS[spelling](board))
    assert read_map(text) == board


@given(maps(), st.sampled_from(",;\t "), st.sampled_from(list(WRAPPINGS)))
def test_blank_floor_reads_back(board, delimiter, wrapping):
    walled, rows = walled_with_blank_floor(board)
    if delimiter == " ":
        text = "\n".join("".join(tile or " " for tile in row) for row in rows)
    else:
        text = sheet(rows, delimiter=delimiter)
    assert read_map(WRAPPINGS[wrapping](text)) == walled


@settings(max_examples=150)
@given(maps(), st.sampled_from(",;\t"), st.sampled_from(["0.5", "0,5"]), st.booleans())
def test_a_sheet_with_blank_floor_and_no_signs_is_never_misread(board, delimiter, half, titled):
    """Without walls round it, some are in doubt and refused."""
    rows = [
        ["" if tile == "." else tile.lstrip("+").replace("0.5", half) for tile in row]
        for row in board.rows
    ]
    assume(board.width > 1)
    columns = list(zip(*rows, strict=True))
    assume(all(map(any, (rows[0], rows[-1], columns[0], columns[-1]))))  # none is a margin
    with suppress(InputError):
        assert read_map("My maze\n" * titled + sheet(rows, delimiter=delimiter)) == board


@given(maps(), st.booleans())
def test_spaced_rows_whose_exits_have_no_signs_lose_no_row(board, titled):
    assume(board.width > 1)
    text = "\n".join(" ".join(tile.lstrip("+") for tile in row) for row in board.rows)
    assume(not board.find("+0", "+1"))  # those could be floor and wall, or headings
    assert read_map("Level 2\n" * titled + text) == board


FRAGMENTS = [*"SG.#K2D+-10 \t\n\n,;|/\"'`[](){}>=:*\\xé", '"""', "```", "My maze", "S.G"]


@settings(max_examples=400)
@given(st.text() | st.lists(st.sampled_from(FRAGMENTS), max_size=30).map("".join))
def test_any_text_gives_a_map_or_a_refusal(text):
    try:
        board = read_map(text)
    except InputError:
        refusal(text)
    else:
        assert read_map(str(board)) == board


PALETTES = ["..#", "FFH", [".", "+1", "-1"], [*".#HCK", "K2", "+1", "-0.5", "+25"]]
SLIPS = string.ascii_letters + string.digits + string.punctuation.replace("\\", "") + " é"
SWEPT = [name for name in SPELLINGS if name != "str"]  # which is one row if it loses its slash


def random_rows(rng):
    width, height, palette = rng.randint(2, 7), rng.randint(2, 4), rng.choice(PALETTES)
    cells = [*rng.choices(palette, k=width * height - 2), "S", "G"]
    rng.shuffle(cells)
    return [tuple(cells[y * width : (y + 1) * width]) for y in range(height)]


def mistyped(text, rng):
    """With one character changed, added or left out, in the first or last line or in any."""
    lines = text.rstrip("\n").split("\n")
    y = rng.choice([0, -1, rng.randrange(len(lines))])
    x, slip = rng.randrange(len(lines[y])), rng.choice(SLIPS)
    lines[y] = lines[y][:x] + rng.choice([slip, slip, slip + lines[y][x], ""]) + lines[y][x + 1 :]
    return "\n".join(lines)


@pytest.mark.parametrize("spelling", SWEPT)
def test_one_slip_never_loses_a_row(spelling):
    rng = random.Random(spelling)
    for _ in range(300):
        rows = tuple(random_rows(rng))
        board = SimpleNamespace(rows=rows, width=len(rows[0]), text="\n".join(aligned(rows)))
        text = rng.choice(list(WRAPPINGS.values()))(mistyped(SPELLINGS[spelling](board), rng))
        with suppress(InputError):
            assert read_map(text).height == len(rows), text
