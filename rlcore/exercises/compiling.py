"""Compiles a learner's file a statement at a time, so that one fault does not spoil the rest."""

import __future__

import ast
import re
import warnings
from itertools import pairwise
from types import CodeType
from typing import NamedTuple

from rlcore.exercises.mistakes import FILENAME, Mistake, explain

_SECTION = re.compile(r"(def|class|import|from|if __name__)\b|@")


class Compiled(NamedTuple):
    statements: list[CodeType]
    definitions: list[str]
    """The names of its functions, in order and with any repeats."""
    unreadable: list[tuple[str, Mistake]]
    """Each syntax error, with the name of the function that it is in, or ""."""


def compile_file(source: str) -> Compiled:
    text = re.sub("\r\n?", "\n", source.removeprefix("\N{BYTE ORDER MARK}")).replace("\0", "")
    try:
        return _compile(text)
    except (SyntaxError, RecursionError, MemoryError):
        return _compile_sections(text.split("\n"))


def _compile(text: str) -> Compiled:
    with warnings.catch_warnings(action="ignore"):
        whole = compile(text, FILENAME, "exec", dont_inherit=True)
        flags = whole.co_flags & __future__.annotations.compiler_flag
        tree = ast.parse(text)
        _pad_tight_loops(tree)
        body = tree.body
        statements = [
            compile(ast.Module([node], []), FILENAME, "exec", flags, dont_inherit=True)
            for node in body
        ]
    return Compiled(statements, [n.name for n in body if isinstance(n, ast.FunctionDef)], [])


def _pad_tight_loops(tree: ast.Module) -> None:
    """`while True: pass` can compile to a jump to itself, which a count of lines never sees."""
    for node in ast.walk(tree):
        if isinstance(node, ast.While) and node.lineno == node.body[0].lineno:
            node.body.insert(0, ast.Expr(ast.Name("__name__", ast.Load())))
    ast.fix_missing_locations(tree)


def _compile_sections(lines: list[str]) -> Compiled:
    starts = [
        number
        for number, line in enumerate(lines)
        if number and _SECTION.match(line) and not lines[number - 1].startswith("@")
    ]
    compiled = Compiled([], [], [])
    for first, end in pairwise([0, *starts, len(lines)]):
        section = "\n".join(lines[first:end])
        try:
            part = _compile("\n" * first + section)
        except (SyntaxError, RecursionError, MemoryError) as error:
            function = re.search(r"^def\s+(\w+)", section, re.MULTILINE)
            compiled.unreadable.append((function[1] if function else "", explain(error)))
        else:
            compiled.statements.extend(part.statements)
            compiled.definitions.extend(part.definitions)
    return compiled
