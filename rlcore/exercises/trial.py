"""What a check works with: calling one of the learner's functions, and saying what was wrong."""

from collections.abc import Callable
from typing import Any, NoReturn

from rlcore.exercises.guard import Printed, guarded, seed_globals
from rlcore.exercises.mistakes import Mistake, say
from rlcore.exercises.program import Function, Program
from rlcore.exercises.values import shown

SHORT, LONG = 100_000, 4_000_000
"""How many lines one call may run: of a small function, and of one that plays whole episodes."""

_MOST_PRINTED = 1000


class Trial:
    def __init__(self, program: Program, name: str) -> None:
        self.program, self.name = program, name
        self.remark: dict[str, str] | None = None
        """Something worth knowing about a function that passes."""
        self.most_lines = SHORT
        self.blame: Callable[[BaseException], str | None] = lambda error: None
        """Gives the code of the mistake behind an error, if it knows it."""
        self._function = program.function(name)
        self._input = ""
        self._result: object = None
        self._printed = Printed()

    def ours(self, name: str) -> Function:
        """A function of our own solution, or one that the exercise gives."""
        function: Function = self.program.reference.names[name]
        return function

    def undergo(self, check: Callable[["Trial"], None]) -> None:
        try:
            check(self)
        except Exception:  # a result so odd that even looking at it fails
            self.fail("unjudged", "", shown(self._result))

    def call(self, *args: Any, luck: int = 0) -> Any:
        """`luck` seeds the generators that the learner was not given."""
        return self.repeat(1, *args, luck=luck)[0]

    def repeat(self, times: int, *args: Any, luck: int = 0) -> list[Any]:
        names = self.program.exercise.tasks[self.name].parameters
        self._input = "\n".join(f"{n} = {shown(v)}" for n, v in zip(names, args, strict=False))
        self._printed = Printed(_MOST_PRINTED)
        seed_globals(luck)
        try:
            with guarded(self._printed, self.most_lines + 500 * times):
                results = [self._function(*args) for _ in range(times)]
        except Mistake as mistake:
            error = mistake.__cause__ or mistake
            if isinstance(error, NotImplementedError):
                raise Mistake("unwritten", mistake.line, name=self.name) from None
            code = self.blame(error)
            raise self._with_evidence(Mistake(code, mistake.line) if code else mistake) from None
        self._result = results[-1]
        return results

    def fail(self, code: str, expected: str, got: str, **words: object) -> NoReturn:
        """About the latest call."""
        mistake = Mistake(code, self.program.line(self.name), **words)
        raise self._with_evidence(mistake, expected=expected, got=got)

    def reject(self, code: str, expected: object, got: object, **words: object) -> NoReturn:
        """The same for values, where None has an explanation of its own."""
        self.fail("no-return" if got is None else code, shown(expected), shown(got), **words)

    def note(self, code: str) -> None:
        """Makes this the remark, unless there is one already."""
        self.remark = self.remark or {"code": code, "message": say(code)}

    def _with_evidence(self, mistake: Mistake, **evidence: str) -> Mistake:
        found = {"input": self._input, **evidence, "printed": self._printed.text}
        mistake.evidence = {name: text for name, text in found.items() if text}
        return mistake
