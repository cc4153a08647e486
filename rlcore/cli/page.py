"""Open the whole course in a browser, or save it as one file."""

import filecmp
import os
import webbrowser
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from pathlib import Path

from rlcore.cli.outputs import add_outputs, check_writable, write_bytes
from rlcore.errors import InputError

_PACKAGE = Path(__file__).resolve().parents[1]
_NAME = "q-lab.html"


def add_arguments(parser: ArgumentParser) -> None:
    add_outputs(parser, {"output": "write the page to this file or folder, and open nothing"})


def run(arguments: Namespace) -> None:
    page = _find_page()
    if arguments.output is not None:
        print("Wrote", _save(page, arguments.output, force=arguments.force))
        return
    print("Q-Lab is at", page.as_uri(), flush=True)
    if not webbrowser.open(page.as_uri()):
        print("No browser was found. Open that address, or save a copy with --output FILE.")


def _find_page() -> Path:
    """In an installed wheel, where hatch_build.py put it, or else in the checkout's dist/."""
    for folder in (_PACKAGE / "page", _PACKAGE.parent / "dist"):
        if (folder / _NAME).exists():
            return folder / _NAME
    if (note := _PACKAGE / "page" / "unbuilt.txt").exists():
        cause = " ".join(note.read_text(encoding="utf-8", errors="replace").split())
        raise InputError(
            f"rlcore was installed without its page. {cause[-500:]} "
            "Then install rlcore again, with pip's --force-reinstall and --no-cache-dir."
        )
    raise InputError("The page is not built yet. Run python3 build.py, which needs Node.js.")


def _save(page: Path, name: str, *, force: bool) -> Path:
    target = Path(name)
    if os.path.isdir(name) or name.endswith(("/", os.sep)):  # noqa: PTH112 (never raises)
        target /= _NAME
    with suppress(OSError):
        if filecmp.cmp(page, target, shallow=False):
            return target
    check_writable(target, force=force)
    write_bytes(target, page.read_bytes())
    return target
