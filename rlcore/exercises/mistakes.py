"""What can be wrong with a learner's code, in words for the learner."""

import re
import sys
import tomllib
import traceback
from functools import cache
from typing import Any

from rlcore.exercises.exercise import TEXT
from rlcore.exercises.values import LONGEST

FILENAME = "<your code>"
"""What the learner's code is compiled as, which tells its frames from ours."""


_LIKELY_CAUSES = {
    "'Dice' object has no attribute": "not-in-rng",
    "name '(np|numpy)' is not defined": "no-np",
    "'NoneType'": "is-none",
    r"(int|float)\d*' object is not callable": "no-times",
    r"for \^|'bitwise_xor'": "not-a-power",
    "can't multiply sequence": "letter-times",
    "(instances of|operand type).*(method|function)'": "not-called",
}
"""By what Python says, for errors whose own words do not help a beginner."""


class Mistake(BaseException):
    """Not an Exception, so that it can pass through a learner's `except Exception`."""

    def __init__(self, code: str, line: int | None = None, **words: object) -> None:
        self.code = code
        self.message = say(code, **words)
        self.line = line
        self.evidence: dict[str, str] = {}
        """Any of `input`, `expected`, `got` and `printed`."""

    def as_json(self) -> dict[str, Any]:
        return {"code": self.code, "message": self.message, "line": self.line, **self.evidence}


def say(code: str, **words: object) -> str:
    return _messages()[code].format(**words)


@cache
def _messages() -> dict[str, str]:
    return tomllib.loads((TEXT / "messages.toml").read_text(encoding="utf-8"))


def explain(error: BaseException) -> Mistake:
    """An error from the learner's code, placed at their own line."""
    mistake = _name(error)
    mistake.line = mistake.line or line_of(error)
    return mistake


def line_of(error: BaseException) -> int | None:
    """The last of the learner's lines that an error came through."""
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == FILENAME]
    return lines[-1] if lines else None


def _name(error: BaseException) -> Mistake:
    match error:
        case Mistake():
            return error
        case ModuleNotFoundError(name="numpy") if sys.platform != "emscripten":
            return Mistake("no-numpy")
        case ModuleNotFoundError(name=str(module)) if module in sys.stdlib_module_names:
            return Mistake("left-out", module=module)
        case ModuleNotFoundError(name=str(module)):
            return Mistake("import", module=module)
        case RecursionError():
            return Mistake("recursion")
        case MemoryError():
            return Mistake("memory")
        case SystemExit():
            return Mistake("exit")
        case TabError() if error.filename == FILENAME:
            return Mistake("tabs", error.lineno)
        case SyntaxError() if error.filename == FILENAME:
            return _unreadable(error)
    # This form has Python's own "Did you mean".
    words = "".join(traceback.TracebackException.from_exception(error).format_exception_only())
    codes = (code for sign, code in _LIKELY_CAUSES.items() if re.search(sign, words))
    return Mistake(next(codes, "error"), error=words.strip()[:LONGEST])


def _unreadable(error: SyntaxError) -> Mistake:
    if re.match("invalid character '[“”‘’]", error.msg):
        return Mistake("curly-quotes", error.lineno)
    if re.match("invalid character '[×−–÷]", error.msg):
        return Mistake("maths-signs", error.lineno)
    if error.msg.startswith("invalid non-printable"):
        return Mistake("invisible", error.lineno)
    if isinstance(error, IndentationError) and re.match(" *\t", error.text or ""):
        return Mistake("tabs", error.lineno)
    return Mistake("syntax", error.lineno, reason=error.msg.rstrip(".?"))
