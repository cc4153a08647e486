"""Reading the files that people name on the command line."""

import sys
from contextlib import nullcontext
from os.path import lexists
from pathlib import Path

from rlcore.errors import InputError
from rlcore.typed import quoted
from rlcore.worlds.map_text import is_file_name
from rlcore.worlds.reading.spelling import tally

MAX_BYTES = 1_000_000

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]  # in order of preference


def read_map_argument(argument: str) -> str:
    """A file's text. Rows such as S.#/..G stand for themselves, typos too, if they name no file."""
    tiles, others = tally(argument)
    is_rows = (
        not argument or "\n" in argument or (tiles > 2 * others and not is_file_name(argument))
    )
    return argument if is_rows and not lexists(argument) else read_text(argument)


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
