"""Flags that each name a file to write. None replaces a file unasked."""

import os
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from rlcore.errors import InputError
from rlcore.typed import quoted


def add_outputs(parser: ArgumentParser, contents: Mapping[str, str]) -> None:
    group = parser.add_argument_group("files to write")
    for flag, content in contents.items():
        group.add_argument(f"--{flag}", dest=flag, metavar="FILE", help=content)
    group.add_argument("--force", action="store_true", help="replace a file that exists")


def chosen_outputs(arguments: Namespace, flags: Iterable[str]) -> dict[str, Path]:
    """By flag. Call it before any long work, which a mistyped name would otherwise throw away."""
    given = vars(arguments)
    paths = {flag: Path(given[flag]) for flag in flags if given[flag] is not None}
    places = list(map(os.path.realpath, paths.values()))
    for path, place in zip(paths.values(), places, strict=True):
        if places.count(place) > 1:
            raise _cannot_write(path, "two flags name it")
        check_writable(path, force=arguments.force)
    return paths


def check_writable(path: Path, *, force: bool) -> None:
    if str(path) == "-":
        raise _cannot_write(path, "give the name of a file")
    if not force and os.path.isfile(path) and path.stat().st_size:  # noqa: PTH113 (never raises)
        raise _cannot_write(path, "it exists. Name another, or add --force to replace it")
    existed = os.path.lexists(path)
    with _writing(path):
        path.open("ab").close()
    if not existed:
        path.unlink()


def write_bytes(path: Path, content: bytes) -> None:
    with _writing(path):
        if path.is_file() and path.stat().st_size:
            with suppress(PermissionError):  # a file may be open to change, and its folder not
                _replace(path.resolve(), content)
                return
        path.write_bytes(content)


def _replace(old: Path, content: bytes) -> None:
    """The old file stays whole if the disk fills up, or Ctrl-C comes, half way."""
    from tempfile import TemporaryDirectory  # slow to import

    with TemporaryDirectory(dir=old.parent) as folder:
        new = Path(folder, old.name)
        new.write_bytes(content)
        new.chmod(old.stat().st_mode)
        new.replace(old)


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise _cannot_write(path, error.strerror) from None


def _cannot_write(path: Path, cause: str | None) -> InputError:
    return InputError(f"Cannot write {quoted(str(path), 200)}: {cause}.")
