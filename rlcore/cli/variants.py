"""The two ways to write a comparison's variants on the command line."""

import re
from itertools import product

from rlcore.analysis.comparison.variants import LETTERS, Wish
from rlcore.cli.flags import with_map_read
from rlcore.errors import InputError
from rlcore.learning.settings import python_name
from rlcore.typed import quoted

_LABEL = re.compile(r"(.*?):(?:\s+|$)|([^=]*):")  # not the colon of map=C:\maze.txt
_NAME = re.compile(r"(?:^|[\s,;]+)([\w-]+)\s*=\s*")


def read_variant(text: str) -> Wish:
    """From such as `Careful: algorithm=sarsa epsilon=0.1`. The label may be left out."""
    labelled = _LABEL.match(text)
    stray, *parts = _NAME.split(text[labelled.end() if labelled else 0 :].strip())
    if stray:
        raise InputError(f'--variant takes such as "Label: epsilon=0.1", not {quoted(text)}.')
    names, values = parts[::2], parts[1::2]
    _refuse_repeats(names)
    label = labelled[1] or labelled[2] or "" if labelled else ""
    return label, with_map_read(dict(zip(names, values, strict=True)))


def read_sweeps(texts: list[str]) -> list[Wish]:
    """From such as `epsilon=0,0.1`. Several give every combination of their values."""
    names, columns, count = [], [], 1
    for text in texts:
        name, equals, values = text.partition("=")
        if not equals:
            raise InputError(f"--vary takes such as epsilon=0,0.1,0.5, not {quoted(text)}.")
        names.append(name.strip())
        columns.append([value.strip() for value in values.split(";" if ";" in values else ",")])
        count *= len(columns[-1])
    _refuse_repeats(names)
    if count > len(LETTERS):
        raise InputError(f"--vary gives {count:,} variants, and the limit is {len(LETTERS)}.")
    return [("", with_map_read(dict(zip(names, row, strict=True)))) for row in product(*columns)]


def _refuse_repeats(names: list[str]) -> None:
    same = list(map(python_name, names))
    for name in names:
        if same.count(python_name(name)) > 1:
            raise InputError(f"{quoted(name)} is given twice for one variant.")
