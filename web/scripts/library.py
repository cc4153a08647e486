"""Runs in a fresh Pyodide at build time: finds the modules that the page needs and compiles them.

Compiling the standard library is most of a stock Pyodide's start, and most of that library is never
used. So the page gets bytecode, and only of what is seen to be imported here.
"""

import ast
import importlib
import json
import sys
import traceback
from functools import cache
from pathlib import Path

from compiling import SITE_PACKAGES, STANDARD_LIBRARY, compiled

NOT_FOR_THE_PAGE = ("rlcore/cli", "rlcore/gym", "rlcore/__main__")
ONLY_FOR_EXERCISES = ("rlcore/exercises", "rlcore/session/workbench")
LEAN_START = SITE_PACKAGES / "sitecustomize.py"
MOST_SLICES = 50


def library() -> dict[str, bytes]:
    """The content of each file that every lesson needs, by its path in the page's Python."""
    paths = [path for path in own_files() if path not in own_files(ONLY_FOR_EXERCISES)]
    for path in paths:
        if path.suffix == ".py":
            import_with_all_it_names(path)
    run_each_lesson()
    report_an_error()
    return dict(standard_modules()) | contents([*paths, LEAN_START])


def exercises() -> dict[str, bytes]:
    """The same for the rest of rlcore, which is loaded along with the whole standard library."""
    full_start = compiled(LEAN_START, b"", optimize=0)
    return contents(own_files(ONLY_FOR_EXERCISES)) | dict([full_start])


@cache
def own_files(beginnings: tuple[str, ...] = ("rlcore",)) -> list[Path]:
    return [
        path
        for path in (SITE_PACKAGES / "rlcore").rglob("*")
        if (name := str(path.relative_to(SITE_PACKAGES))).startswith(beginnings)
        and not name.startswith(NOT_FOR_THE_PAGE)
        and path.is_file()
    ]


def contents(paths: list[Path]) -> dict[str, bytes]:
    return dict(compiled(path, path.read_bytes(), optimize=0) for path in paths)


def import_with_all_it_names(path: Path) -> None:
    """Import a module, and also the standard modules that it imports only inside its functions."""
    parts = path.relative_to(SITE_PACKAGES).with_suffix("").parts
    importlib.import_module(".".join(parts).removesuffix(".__init__"))
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            names = [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            names = [node.module]
        else:
            continue
        for name in names:
            if name.partition(".")[0] in sys.stdlib_module_names:
                importlib.import_module(name)


def run_each_lesson() -> None:
    """The standard library imports some of its own modules only when they are first used."""
    session = importlib.import_module("rlcore.session")
    for lab, lesson in enumerate(sorted((SITE_PACKAGES / "rlcore/lessons").glob("*.toml"))):
        commands = [
            {"do": "open", "lesson": lesson.stem, "settings": {}},
            {"do": "train", "episodes": 1},
        ]
        if problem := session.exchange(lab, json.dumps(commands)).get("problem"):
            raise RuntimeError(f"{lesson.name} does not run: {problem}")
        for _ in range(MOST_SLICES):
            session.work()
        session.exchange(lab, "[]")
        session.close(lab)


def report_an_error() -> None:
    """Writing a traceback, with its "did you mean", needs modules too."""
    try:
        _ = json.load_s
    except AttributeError:
        traceback.format_exc()


def standard_modules() -> list[tuple[str, bytes]]:
    """Every module imported so far from Pyodide's zipped library, compiled."""
    found = []
    for module in list(sys.modules.values()):
        spec = getattr(module, "__spec__", None)
        if spec and ".zip/" in (spec.origin or ""):
            path = STANDARD_LIBRARY / spec.origin.partition(".zip/")[2]
            found.append(compiled(path, spec.loader.get_data(spec.origin), optimize=2))
    return found
