"""A learner's file, loaded: its functions, and the means to swap them for a while."""

import dis
import inspect
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from difflib import get_close_matches
from functools import cached_property
from types import FunctionType, ModuleType
from typing import Any

from rlcore.exercises.compiling import compile_file
from rlcore.exercises.exercise import Exercise
from rlcore.exercises.guard import Printed, guarded, seed_globals
from rlcore.exercises.mistakes import FILENAME, Mistake

Function = Callable[..., Any]

REFERENCE = "<our code>"
_MOST_NOTES = 3
_DOES_NOTHING = {"RESUME", "NOP", "LOAD_CONST", "RETURN_VALUE", "RETURN_CONST"}


class Program:
    def __init__(self, exercise: Exercise) -> None:
        """It begins with what the exercise gives, so a file need not repeat that."""
        self.exercise = exercise
        self.notes: list[Mistake] = []
        """What went wrong outside the exercise's functions."""
        self.sound = True
        """Whether Python can read the whole file, and what was given is intact."""
        self._module = ModuleType("your_code")
        self.names = vars(self._module)
        self._unreadable: dict[str, Mistake] = {}
        self._definitions: list[str] = []
        exec(compile(exercise.given, REFERENCE, "exec"), self.names)

    @cached_property
    def reference(self) -> "Program":
        """Our solution, and what the exercise gives as it was before the learner's file ran."""
        ours = Program(self.exercise)
        ours.names.update({name: ours.solution(name) for name in self.exercise.tasks})
        return ours

    def load(self, source: str, printed: Printed) -> None:
        """Runs the file. Test code in it that fails is noted, and what follows still runs."""
        statements, self._definitions, unreadable = compile_file(source)
        self._unreadable = dict(unreadable)
        self.notes += [mistake for name, mistake in unreadable if name not in self.exercise.tasks]
        self.sound = not unreadable
        sys.modules[self._module.__name__] = self._module  # dataclasses and pickle look there
        seed_globals(0)
        for statement in statements:
            try:
                with guarded(printed):
                    exec(statement, self.names)
            except Mistake as mistake:
                knock_on = self.notes and isinstance(mistake.__cause__, NameError)
                if mistake.code != "exit" and not knock_on:
                    self.notes.append(mistake)
        del self.notes[_MOST_NOTES:]

    def function(self, name: str) -> Function:
        """The learner's, taking the exercise's arguments in order. Raises why, if there is none."""
        if name in self._unreadable:
            raise self._unreadable[name]
        function: Function | None = self.names.get(name)
        if not callable(function):
            others = [each for each in self._definitions if each not in self.exercise.tasks]
            for near in get_close_matches(name, others, 1, 0.8):
                raise Mistake("misspelt", self.line(near), name=name, near=near)
            raise Mistake("unwritten", name=name)
        if _is_empty(function):
            code = "twice" if self._definitions.count(name) > 1 else "unwritten"
            raise Mistake(code, self.line(name), name=name)
        return self._in_order(name, function)

    def line(self, name: str) -> int | None:
        """Where the learner's function of this name begins."""
        code = getattr(self.names.get(name), "__code__", None)
        return code.co_firstlineno if code and code.co_filename == FILENAME else None

    def solution(self, name: str) -> Function:
        """The exercise's own solution, which calls this program's other functions."""
        source = self.exercise.tasks[name].reference
        imports = [line for line in self.exercise.head.splitlines() if "numpy" not in line]
        made: dict[str, Any] = {}
        exec(compile("\n".join([*imports, source]), REFERENCE, "exec"), self.names, made)
        function: Function = made.pop(name)
        self.names.update(made | self.names)
        return function

    def arguments(self, name: str) -> Callable[..., list[Any]]:
        """Gives what lines up a call's arguments, whatever the learner named the parameters."""
        wanted = self.exercise.tasks[name].parameters
        signature = inspect.signature(self.names[name]) if callable(self.names.get(name)) else None

        def lined_up(*args: Any, **named: Any) -> list[Any]:
            if len(args) >= len(wanted) or signature is None:
                return [*args, *(named[each] for each in wanted if each in named)][: len(wanted)]
            bound = signature.bind(*args, **named)
            bound.apply_defaults()
            return [*bound.args, *bound.kwargs.values()][: len(wanted)]

        return lined_up

    @contextmanager
    def using(self, replacements: Mapping[str, Function]) -> Iterator[None]:
        before = {name: self.names.get(name) for name in replacements}
        self.names.update(replacements)
        try:
            yield
        finally:
            self.names.update(before)

    def _in_order(self, name: str, function: Function) -> Function:
        wanted = self.exercise.tasks[name].parameters
        signature = inspect.signature(function)
        theirs = signature.parameters
        by_name = [n for n in wanted if n in theirs and theirs[n].kind is theirs[n].KEYWORD_ONLY]
        leading = len(wanted) - len(by_name)
        wrong = Mistake("signature", self.line(name), name=name, parameters=", ".join(wanted))
        try:
            signature.bind(*wanted[:leading], **dict.fromkeys(by_name))
        except TypeError:
            raise wrong from None
        if set(theirs) == set(wanted) and list(theirs)[:leading] != wanted[:leading]:
            raise wrong
        if not by_name:
            return function
        return lambda *args: function(
            *args[:leading], **dict(zip(by_name, args[leading:], strict=False))
        )


def _is_empty(function: Function) -> bool:
    """Whether all it can do is return None, as with a body of `pass`."""
    return isinstance(function, FunctionType) and all(
        step.opname in _DOES_NOTHING and not ("CONST" in step.opname and step.argval is not None)
        for step in dis.get_instructions(function)
    )
