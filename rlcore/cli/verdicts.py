"""What `check` found, as text."""

import re
from collections.abc import Iterator
from textwrap import indent
from typing import Any

_STATUSES = {"unwritten": "not written yet", "unchecked": "not checked", "failed": "FAILED"}
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def described(report: dict[str, Any], *, in_full: bool) -> str:
    """One file's verdicts. A pupil's text in them cannot steer the terminal."""
    return _CONTROLS.sub("?", "\n".join(_lines(report, in_full=in_full)))


def _lines(report: dict[str, Any], *, in_full: bool) -> Iterator[str]:
    functions = report["functions"]
    passes = sum(verdict["status"] == "passed" for verdict in functions)
    score = f" ({report['exercise']}, {passes} of {len(functions)} functions)" if functions else ""
    yield f"{report['file']}: {'passed' if report['passed'] else 'not passed'}{score}"
    for note in report["notes"]:
        yield indent(_words(note), "  ")
    for verdict in functions:
        if in_full or verdict["status"] != "passed":
            yield f"  {verdict['name']}: {_STATUSES.get(verdict['status'], 'passed')}"
            if "message" in verdict and verdict["status"] not in ("unwritten", "unchecked"):
                yield indent(_words(verdict), "    ")
        for part in ("input", "expected", "got", "printed"):
            if in_full and part in verdict:
                yield f"      {part + ':':10}{indent(verdict[part], ' ' * 16).strip()}"
    if in_full and report["output"]:
        yield f"  It printed:\n{indent(report['output'].rstrip(), '    ')}"


def _words(mistake: dict[str, Any]) -> str:
    line, message = mistake.get("line"), mistake["message"]
    return f"Line {line}: {message}" if line else f"{message}"
