"""Random maps, the ways that people spell them, and what they put round them."""

import csv
import io
import json

import pytest
from hypothesis import assume
from hypothesis import strategies as st

from rlcore.errors import InputError
from rlcore.worlds.map_text import read_map
from rlcore.worlds.tiles import Map


def refusal(text):
    with pytest.raises(InputError) as caught:
        read_map(text)
    message = str(caught.value)
    assert message.isprintable()
    assert len(message) < 240
    return message


@st.composite
def maps(draw):
    width, height = draw(st.integers(1, 6)), draw(st.integers(1, 6))
    assume(width * height > 1)
    extras = draw(st.sets(st.sampled_from(["H", "C", "S", "G", "K", "K2", "+1", "-0.5", "+25"])))
    tile = st.sampled_from([".", "#", *sorted(extras)])
    cells = draw(st.lists(tile, min_size=width * height - 2, max_size=width * height - 2))
    if cells.count("K2") > 1:
        cells[cells.index("K2")] = "D2"
    cells = draw(st.permutations([*cells, "S", draw(st.sampled_from(["G", "+1"]))]))
    return Map(cells[y * width : (y + 1) * width] for y in range(height))


def compact(board):
    return ["".join(row) for row in board.rows]


def sheet(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, lineterminator="\n", **dialect).writerows(rows)
    return text.getvalue()


def markdown(board):
    first, *rest = ["| " + " | ".join(row) + " |" for row in board.rows]
    return "\n".join([first, "|" + "---|" * board.width, *rest])


def walled_with_blank_floor(board):
    edge = ["#"] * (board.width + 2)
    walled = Map([edge, *(["#", *row, "#"] for row in board.rows), edge])
    return walled, [["" if tile == "." else tile for tile in row] for row in walled.rows]


SPELLINGS = {
    "str": str,
    "text": lambda board: board.text,
    "compact": lambda board: "\n".join(compact(board)),
    "lower case": lambda board: board.text.lower(),
    "spaced": lambda board: "\n".join(map(" ".join, board.rows)),
    "list": lambda board: f"MAZE = {compact(board)}",
    "tuple": lambda board: f"make('Lake-v1', desc={tuple(compact(board))})",
    "nested": lambda board: repr([list(row) for row in board.rows]),
    "nested tuples": lambda board: repr(board.rows),
    "numpy": lambda board: repr([list(row) for row in board.rows]).replace(",", ""),
    "json": lambda board: json.dumps({"name": "mine", "map": board.rows}, indent=2),
    "triple quotes": lambda board: f'maze = """\n{board.text}\n"""',
    "markdown": markdown,
    "bullets": lambda board: "\n".join(f"- {row}" for row in compact(board)),
    "remarks": lambda board: "\n".join(f"{row}   (one row)" for row in compact(board)),
    "commas": lambda board: sheet(board.rows),
    "quoted cells": lambda board: sheet(board.rows, quoting=csv.QUOTE_ALL),
    "semicolons": lambda board: sheet(board.rows, delimiter=";").replace("0.5", "0,5"),
    "tabs": lambda board: sheet(board.rows, delimiter="\t").replace("+25", "25"),
}
WRAPPINGS = {
    "none": lambda text: text,
    "windows": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "fence": lambda text: f"Try it:\n```\n{text}\n```\nThanks!",
    "reply": lambda text: "> " + text.replace("\n", "\n> "),
    "titled": lambda text: f"My little maze, number 3\n\n{text}\n\nWritten on Tuesday",
    "typeset": lambda text: text.replace("...", "\u2026").replace("-0", "\u22120"),
}
