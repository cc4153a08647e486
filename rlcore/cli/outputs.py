"""Flags that each name a file to write."""

import os
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Mapping
from pathlib import Path

from rlcore.errors import InputError
from rlcore.typed import quoted


def add_outputs(parser: ArgumentParser, contents: Mapping[str, str]) -> None:
    group = parser.add_argument_group("files to write")
    for flag, content in contents.items():
        group.add_argument(f"--{flag}", dest=flag, metavar="FILE", help=content)


def chosen_outputs(arguments: Namespace, flags: Iterable[str]) -> dict[str, Path]:
    """By flag. Call it before any long work, which a mistyped name would otherwise throw away."""
    given = vars(arguments)
    paths = {flag: Path(given[flag]) for flag in flags if given[flag] is not None}
    read = [given[name] for name in ("map", "run") if name in given]
    taken = set(map(os.path.realpath, read))
    for path in paths.values():
        if str(path) == "-":
            raise _cannot_write(path, "give the name of a file")
        if (real := os.path.realpath(path)) in taken:
            raise _cannot_write(path, "this command already uses it")
        taken.add(real)
        existed = os.path.lexists(path)
        _write(path, "", "a")
        if not existed:
            path.unlink()
    return paths


def write_text(path: Path, text: str) -> None:
    _write(path, text, "w")


def _write(path: Path, text: str, mode: str) -> None:
    try:
        with path.open(mode, encoding="utf-8", errors="replace", newline="") as file:
            file.write(text)
    except OSError as error:
        raise _cannot_write(path, error.strerror) from None


def _cannot_write(path: Path, cause: str | None) -> InputError:
    return InputError(f"Cannot write {quoted(str(path), 200)}: {cause}.")
