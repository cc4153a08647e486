"""Comparisons that begin from a lesson."""

from collections.abc import Mapping, Sequence
from typing import Any

from rlcore.analysis.comparison import Comparison
from rlcore.analysis.comparison.variants import Wish
from rlcore.analysis.jobs import finish
from rlcore.errors import InputError
from rlcore.learning.settings import SETTINGS, python_name
from rlcore.lessons import load_lesson, split_episodes

Variants = Mapping[str, Mapping[str, object]] | Sequence[Mapping[str, object]]

_USUAL = {"seeds": 10, "variants": [{"settings": {"epsilon": e}} for e in (0, 0.1, 0.5)]}
"""For a lesson with no comparison of its own."""


def compare(
    lesson: str, /, variants: Variants | None = None, seeds: int | None = None, **settings: object
) -> dict[str, Any]:
    """Trains each variant on each seed, and gives the curves and a summary as plain data.

    `variants` lists the settings that each one changes, or maps labels to them. Other settings
    given apply to all. Whatever is left out is the lesson's own.
    """
    wishes: list[Wish] | None = None
    if isinstance(variants, Mapping):
        wishes = list(variants.items())
    elif variants is not None:
        wishes = [("", changes) for changes in variants]
    return finish(plan(lesson, wishes, seeds, settings).running())


def plan(
    name: str, wishes: Sequence[Wish] | None, seeds: object, given: Mapping[str, object]
) -> Comparison:
    lesson = load_lesson(name)
    preset = lesson.lab.get("compare", _USUAL)
    if wishes is None:
        wishes = [(variant.get("label", ""), variant["settings"]) for variant in preset["variants"]]
    shared, episodes = split_episodes(given, lesson.episodes)
    base = lesson.settings.updated(shared)
    comparison = Comparison(base, wishes, preset["seeds"] if seeds is None else seeds, episodes)
    for setting in shared:
        if all(setting in map(python_name, changes) for _, changes in wishes):
            raise InputError(
                f"Every variant sets its own {SETTINGS[setting].name}, so the one given for all "
                "would do nothing. Leave it out, or give other variants."
            )
    return comparison
