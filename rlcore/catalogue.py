"""What the build copies into the page, so that a lesson is drawn before Python has started.

`python -m rlcore.catalogue` prints the settings and each lesson's first frame.
With `--text` it prints the lessons' prose and the glossary instead.
"""

import json
import re
import sys
from typing import Any

from rlcore.learning.kinds import OneOf
from rlcore.learning.settings import EPISODES, SETTINGS, Setting
from rlcore.lessons import Lesson, course, glossary
from rlcore.session.lab import Lab

_MARKDOWN_FIELDS = ("text", "question", "answer")


def catalogue() -> dict[str, Any]:
    return {
        "settings": {s.name: _as_javascript(_setting(s)) for s in (*SETTINGS.values(), EPISODES)},
        "lessons": {
            lesson.id: {"title": lesson.title, "lab": lesson.lab, "frame": _first_frame(lesson)}
            for lesson in course()
        },
    }


def course_text() -> dict[str, Any]:
    return {
        "lessons": [
            {"id": lesson.id, "part": lesson.part, "title": lesson.title, **_marked(lesson.prose)}
            for lesson in course()
        ],
        "glossary": _marked(glossary()),
    }


def _setting(setting: Setting) -> dict[str, Any]:
    return {
        "label": setting.label,
        "help": setting.help,
        "allowed": setting.kind.allowed,
        "slider": setting.slider,
        "options": setting.kind.options if isinstance(setting.kind, OneOf) else None,
    }


def _first_frame(lesson: Lesson) -> dict[str, Any]:
    return _as_javascript(Lab().exchange([{"do": "open", "lesson": lesson.id, "settings": {}}]))


def _as_javascript(data: dict[str, Any]) -> dict[str, Any]:
    """Leaves out None, which reaches the page from the worker as undefined and not as null."""
    return {
        key: _as_javascript(value) if isinstance(value, dict) else value
        for key, value in data.items()
        if value is not None
    }


def _marked(prose: Any) -> Any:
    """Marks out the Markdown, for the build to turn into HTML."""
    if isinstance(prose, list):
        return list(map(_marked, prose))
    if isinstance(prose, dict):
        return {
            key: {"markdown": _unbroken(value)} if key in _MARKDOWN_FIELDS else _marked(value)
            for key, value in prose.items()
        }
    return prose


def _unbroken(markdown: str) -> str:
    """Keeps a setting such as "ε = 0.2" on one line of a narrow column."""
    return re.sub("(?<=[αγε]) = ", "\N{NO-BREAK SPACE}=\N{NO-BREAK SPACE}", markdown)


if __name__ == "__main__":
    print(json.dumps(course_text() if "--text" in sys.argv else catalogue(), default=list))
