"""Holds the numbers in a lesson's prose against the values that the product gives."""

import re
from math import isclose

from lessons.experiments import played
from rlcore.lessons import load_lesson

_COUNTS = ["three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"]
_FIGURES = {word: count for count, word in enumerate(_COUNTS, 3)} | {
    "half": 0.5,
    "tenth": 0.1,
    "thousandth": 0.001,
}
# These mostly serve as plain English ("the one below"), so they may be claimed but need not be.
_WORDS = _FIGURES | {"zero": 0, "one": 1, "two": 2, "twice": 2}

_DIGITS = r"[−+]?\d+(?:,\d{3})*(?:\.\d+)?%?"
_NUMBER = rf"(?<![\w.−+])(?:{_DIGITS}|(?:{'|'.join(_WORDS)})\b)"
_MUST_BE_CLAIMED = re.compile(rf"\d|\b(?:{'|'.join(_FIGURES)})\b(?! of training)", re.IGNORECASE)
_GAPS = {"{}": _NUMBER, "{~}": _NUMBER, "{*}": rf"{_NUMBER}(?:(?:, | and ){_NUMBER})+"}


def passages(prose):
    """Every piece of text in a lesson's prose, in the order of its file."""
    if isinstance(prose, list):
        return [text for part in prose for text in passages(part)]
    if not isinstance(prose, dict):
        return []
    shown = ("text", "question", "button", "answer")
    return [
        text for key, part in prose.items() for text in ([part] if key in shown else passages(part))
    ]


class Text:
    """Prose as a learner reads it, with ¶ between its passages."""

    def __init__(self, prose):
        plain = re.sub(r"\]\(glossary:[\w-]+\)|[\[*`]", "", " ¶ ".join(passages(prose)))
        self._text = " ".join(plain.replace("’", "'").split())
        self._claimed = set()

    def says(self, wording, *values):
        """Wherever the wording occurs, and it must, the numbers in its gaps are these values.

        `{}` is exact, `{~}` is rounded to the digits shown, and `{*}` is a list of exact values.
        """
        pieces = re.split(r"(\{[~*]?\})", wording)
        gaps = pieces[1::2]
        pattern = "".join(f"({_GAPS[p]})" if p in _GAPS else re.escape(p) for p in pieces)
        matches = list(re.finditer(pattern, self._text, re.IGNORECASE))
        assert matches, f"The text no longer says: {wording}"
        for match in matches:
            for group, (gap, value) in enumerate(zip(gaps, values, strict=True), 1):
                printed = re.findall(_NUMBER, match[group], re.IGNORECASE)
                true = list(value) if gap == "{*}" else [value]
                agrees = len(printed) == len(true) and all(
                    _agrees(*pair, rounded=gap == "{~}") for pair in zip(printed, true, strict=True)
                )
                assert agrees, f"“{match[0]}” has {match[group]}, but the product gives {value}."
                self._claimed.update(range(*match.span(group)))

    def unclaimed(self):
        """Each number that nothing has vouched for, with the words around it."""
        return [
            self._text[max(0, found.start() - 30) : found.end() + 30]
            for found in _MUST_BE_CLAIMED.finditer(self._text)
            if found.start() not in self._claimed
        ]


class Reading(Text):
    """A lesson's text, with its settings and its prompts' experiments to hand."""

    def __init__(self, lesson_id):
        self.lesson = load_lesson(lesson_id)
        self.settings = self.lesson.settings
        super().__init__(self.lesson.prose)

    def press(self, button):
        """The run that a prompt's button leaves on screen. It is shared, so leave it as it is."""
        return played(self.lesson.id, button)


def _agrees(printed, value, *, rounded):
    if printed.lower() in _WORDS:
        number, margin = _WORDS[printed.lower()], 0.05 * _WORDS[printed.lower()]
    else:
        digits, scale = printed.removesuffix("%"), 0.01 if printed.endswith("%") else 1
        number = float(digits.replace("−", "-").replace(",", "")) * scale
        margin = 0.5 * 10 ** -len(digits.partition(".")[2]) * scale
    return value is not None and isclose(number, value, abs_tol=margin * rounded + 1e-9)
