"""The lessons' prose: its numbers are true, and its prompts, questions and terms are sound."""

import re

import pytest

from lessons import claims_course, claims_later, claims_textbook
from lessons.experiments import LESSONS
from lessons.reading import Reading, Text, passages
from rlcore.learning.settings import SETTINGS
from rlcore.lessons import course, glossary

CLAIMS = vars(claims_course) | vars(claims_later) | vars(claims_textbook)
STAGES = {"train", "steps", "set", "test", "evaluate", "compare", "view"}

each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.id)


@each_lesson
def test_every_number_is_one_that_the_product_gives(lesson):
    text = Reading(lesson.id)
    CLAIMS[lesson.id](text)
    assert text.unclaimed() == []


def test_the_glossary_has_no_number_that_could_go_stale():
    assert Text(glossary()).unclaimed() == []


def test_a_number_that_nothing_claims_is_noticed():
    text = Text({"text": "It takes **7** steps, or −0.5 in [five](glossary:x) of 1,000."})
    text.says("takes 7 steps, or {} in", -0.5)
    assert len(text.unclaimed()) == len("7" + "5" + "1000")
    text.says("takes {} steps", 7)
    text.says("in {} of {}", 5, 1000)
    assert text.unclaimed() == []


@pytest.mark.parametrize(
    ("wording", "value"),
    [
        ("takes {} steps", 7.2),
        ("takes {} moves", 7),
        ("wins {~}", 0.746),
        ("pays {}", 1),
        ("took {*}", [9, 11]),
        ("took {*}", [9, 10, 11]),
        ("is {}", 3),
    ],
)
def test_a_false_claim_fails(wording, value):
    text = Text({"text": "It takes 7 steps, wins 74%, pays −1, took 9, 11 and 10, is 3 and is 4."})
    with pytest.raises(AssertionError):
        text.says(wording, value)


@each_lesson
def test_a_lesson_has_a_short_opening_prompts_and_questions(lesson):
    assert len(lesson.prose["text"].split()) <= 70  # so that the first prompt is on the screen
    assert 2 <= len(lesson.prose["prompts"]) <= 4
    assert 2 <= len(lesson.prose["questions"]) <= 3
    for question in lesson.prose["questions"]:
        assert [option.get("right") for option in question["options"]].count(True) == 1
        assert all(option["text"] and option["answer"] for option in question["options"])


@each_lesson
def test_controls_and_stages_exist(lesson):
    usable = {setting.name for setting in SETTINGS.values() if lesson.settings.uses(setting)}
    assert set(lesson.lab["controls"]) <= usable
    for prompt in lesson.prose["prompts"]:
        for stage in prompt.get("stages", []):
            (kind,) = stage
            assert kind in STAGES
            assert kind != "compare" or "compare" in lesson.lab


def test_every_term_is_defined_and_every_definition_is_used():
    prose = " ".join(passages([lesson.prose for lesson in course()]))
    assert set(re.findall(r"\(glossary:([^)]*)\)", prose)) == set(glossary())


def test_the_course_opens_on_the_maze_and_has_one_order():
    assert course()[0].id == "maze"
    assert len({lesson.position for lesson in course()}) == len(course())
