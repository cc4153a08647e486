"""Reading the files that people name on the command line."""

import re
import sys
from contextlib import nullcontext
from os.path import lexists
from pathlib import Path

from rlcore.errors import InputError
from rlcore.typed import quoted

MAX_BYTES = 1_000_000

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]  # in order of preference
_ROWS = r"(?=.*S)(?=.*[G+-])[-+./#SGFHCKD0-9]+"


def read_map_argument(argument: str) -> str:
    """A file's text. Plain rows such as S.#/..G stand for themselves, unless they name a file."""
    if re.fullmatch(_ROWS, argument) and not lexists(argument):
        return argument
    return read_text(argument)


def read_text(name: str, limit: int = MAX_BYTES) -> str:
    """The text of a file, or of standard input for `-`."""
    from charset_normalizer import from_bytes  # slow to import, and most commands read no file

    shown = "standard input" if name == "-" else quoted(name, 200)
    try:
        with nullcontext(sys.stdin.buffer) if name == "-" else Path(name).open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise InputError(f"Cannot read {shown}: {error.strerror}.") from None
    if len(data) > limit:
        raise InputError(f"Cannot read {shown}: it is over the limit of {limit // 10**6} MB.")

    # A map looks like no language, so the library's scores for how messy a reading is are no guide.
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=100)
    if not readings:
        raise InputError(f"Cannot read {shown}: it is not text. Save it as UTF-8.")
    return str(min(readings, key=lambda reading: _ENCODINGS.index(reading.encoding)))
