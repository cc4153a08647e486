"""Over 20 seeds, a lesson's healthy set-ups raise nothing, and its traps raise what they hide."""

import json

import pytest

from rlcore.analysis.diagnosis import diagnose
from rlcore.analysis.jobs import finish
from rlcore.learning.records import SUCCEEDED
from rlcore.lessons import course

SEEDS = range(20)
WHOLE = 2
"""So many seeds are followed to the very end. Set it to 20 when changing a diagnosis."""

WITHIN = {"noisy-alpha": 2_000}
"""Episodes, for a trap that shows only once the goal is being found. The others take 50."""


def healthy_variants(lesson, prompts):
    """One that borrows two or more of a trap's settings, and nothing else, is that trap again."""
    traps = [prompt["settings"].items() for prompt in prompts if "hides" in prompt]
    for variant in lesson.lab.get("compare", {}).get("variants", []):
        settings = variant["settings"].items()
        if len(settings) < 2 or not any(settings <= trap for trap in traps):
            yield variant


def set_ups(traps):
    """Each lesson as it opens, as its prompts set it up, and as it compares. Each comes once."""
    found = {}
    for lesson in course():
        whole = [{"train": lesson.episodes}]
        prompts = lesson.prose.get("prompts", [])
        for prompt in [{}, *prompts, *healthy_variants(lesson, prompts)]:
            stages = [s for s in prompt.get("stages", []) if s.keys() & {"train", "set"}] or whole
            settings, hides = prompt.get("settings", {}), prompt.get("hides", [])
            name = f"{lesson.id}: {prompt.get('button', prompt.get('label', 'as it opens'))}"
            case = pytest.param(lesson, settings, stages, hides, id=name)
            found.setdefault(json.dumps([lesson.id, settings, stages], sort_keys=True), case)
    return [case for case in found.values() if bool(case.values[-1]) == traps]


def done_learning(run):
    """It has had a long run and is arriving, so going on would be slow and show little."""
    return run.learner.updates > 15_000 and run.log.endings[-50:].count(SUCCEEDED) >= 10


def checks(lesson, settings, stages, seed, hurry=False):
    """The episode and the codes raised: every five episodes at first, and later less often."""
    run, _ = lesson.start(settings | {"seed": seed})
    for stage in stages:
        run.change(**stage.get("set", {}))
        goal = run.episode + stage.get("train", 0)
        while run.episode < goal and not (hurry and done_learning(run)):
            run.train(min(goal - run.episode, 5 if run.episode < 200 else 100))
            yield run.episode, [diagnosis["code"] for diagnosis in finish(diagnose(run))]


@pytest.mark.parametrize(("lesson", "settings", "stages", "hides"), set_ups(traps=False))
def test_a_healthy_set_up_raises_nothing(lesson, settings, stages, hides):
    for seed in SEEDS:
        for episode, codes in checks(lesson, settings, stages, seed, hurry=seed >= WHOLE):
            assert codes == hides, f"seed {seed}, episode {episode}"


@pytest.mark.parametrize(("lesson", "settings", "stages", "hides"), set_ups(traps=True))
def test_a_trap_raises_what_its_prompt_hides(lesson, settings, stages, hides):
    own_seed = settings.get("seed", lesson.settings.seed)
    raised = {code for _, codes in checks(lesson, settings, stages, own_seed) for code in codes}
    assert raised == set(hides)

    limit = max(WITHIN.get(code, 50) for code in hides)
    firsts = [
        next((at for at, codes in checks(lesson, settings, stages, seed) if codes), None)
        for seed in SEEDS
    ]
    # One robot in twenty may have the luck to walk past a trap.
    assert sum(at is not None and at <= limit for at in firsts) >= 19, firsts
