"""Comparisons that begin from a lesson."""

from collections.abc import Mapping, Sequence

from rlcore.analysis.comparison import Comparison
from rlcore.analysis.comparison.variants import Wish
from rlcore.errors import InputError
from rlcore.learning.settings import SETTINGS, python_name
from rlcore.lessons import load_lesson, split_episodes

_USUAL = {"seeds": 10, "variants": [{"settings": {"epsilon": e}} for e in (0, 0.1, 0.5)]}
"""For a lesson with no comparison of its own."""


def plan_comparison(
    name: str, wishes: Sequence[Wish] | None, seeds: object, given: Mapping[str, object]
) -> Comparison:
    """Whatever is None is the lesson's own. The settings `given` apply to every variant."""
    lesson = load_lesson(name)
    preset = lesson.lab.get("compare", _USUAL)
    if wishes is None:
        wishes = [(variant.get("label", ""), variant["settings"]) for variant in preset["variants"]]
    shared, episodes = split_episodes(given, lesson.episodes)
    base = lesson.settings.updated(lesson.completed(shared, lesson.settings))
    comparison = Comparison(base, wishes, preset["seeds"] if seeds is None else seeds, episodes)
    for setting in shared:
        if all(setting in map(python_name, changes) for _, changes in wishes):
            raise InputError(
                f"Every variant sets its own {SETTINGS[setting].name}, so the one given for all "
                "would do nothing. Leave it out, or give other variants."
            )
    return comparison
