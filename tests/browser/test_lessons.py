"""The lesson's column: prompts, questions, terms, and what an open prediction keeps quiet."""

import pytest
from playwright.sync_api import expect

from browser.driver import PHONE, Lab, go_to, violations
from lessons.experiments import LESSONS, played
from rlcore.lessons import glossary

PATIENCE = 180_000  # a comparison trains dozens of robots

SHORTEST = "steps: the shortest route there is"
NO_ROUTE = "The best moves do not lead to the star yet."

# By lesson and prompt, what the lab must be showing when the experiment is over.
SHOWN = {
    "maze": [["star in 7 steps."], [f"7 {SHORTEST}"], ["star in 7 steps."], [NO_ROUTE]],
    "line": [["24 moves so far", "0.1"], ["0.81"], ["0.656"]],
    "corridor": [["33 moves so far"], ["121 moves so far"], ["121 moves so far"]],
    "wedges": [[NO_ROUTE], [f"7 {SHORTEST}"], [f"7 {SHORTEST}"]],
    "obstacles": [[f"16 {SHORTEST}"], ["in 14 steps."], ["Finished", "31.5", "191"], [SHORTEST]],
    "alpha": [["1.254"], ["1.037"], ["0.9755"]],
    "explore": [[NO_ROUTE], ["star in 7 steps."], ["star in 7 steps."], [NO_ROUTE]],
    "keys": [["star in 18 steps."], [f"18 {SHORTEST}"], ["Finished", "304", "8.5", "38"]],
    "lake": [["100%", "1.6%"], ["74.6%", "74.4%"], ["50.5%"], ["86.7%", "91.3%"]],
    "blindfold": [["Episode 1 of 8"], ["found the star", "Episode 2 of 8"], ["Here is the maze"]],
    "sandbox": [["after 8 steps, but not at the star"], [NO_ROUTE], ["prize in 1 step."]],
    "cliff": [["in 13 steps."], ["in 17 steps."], ["Finished", "−50.4", "−26.8"], ["in 13 steps."]],
    "windy": [["star in 16 steps."], [f"15 {SHORTEST}"], [f"15 {SHORTEST}"]],
    "bias": [["35 moves so far"], ["62 moves so far"], ["Finished", "14.5%", "7.1%"]],
    "dyna": [[NO_ROUTE], [f"14 {SHORTEST}"], ["Finished: 30 seeds"]],
    "risk": [["right in 8 of 9 cells"], ["right in 9 of 9 cells"], ["right in 9 of 9 cells"]],
}


def prompt_card(page, button):
    return page.locator(".prompt", has=page.get_by_role("button", name=button, exact=True))


def press(page, button):
    """Presses a prompt's button, and waits for all of its stages."""
    page.locator("q-lab").evaluate("""(lab) => {
      const { experiment } = lab.constructor.prototype;
      lab.experiment = (prompt) => (window.tried = experiment.call(lab, prompt));
    }""")
    page.get_by_role("button", name=button, exact=True).click()
    page.wait_for_function("window.tried.then(() => true)", timeout=PATIENCE)


def test_every_prompt_runs_its_experiment_and_shows_what_its_answer_says(visit, subtests):
    page = visit()
    lab = Lab(page)
    for lesson in LESSONS:
        expect(page.get_by_role("heading", level=1)).to_have_text(lesson.title)
        expect(page.locator(".prompt").first).to_be_in_viewport()
        for prompt, shown in zip(lesson.prose["prompts"], SHOWN[lesson.id], strict=True):
            with subtests.test(f"{lesson.id}: {prompt['button']}"):
                press(page, prompt["button"])
                for text in shown:
                    expect(lab.element.get_by_text(text).first).to_be_visible()
                assert lab.result()["steps"] == list(played(lesson.id, prompt["button"]).log.steps)
                compared = {"compare": True} in prompt.get("stages", [])
                expect(lab.button("Reset")).to_be_visible(visible=not compared)  # nothing covers it
        if lesson is not LESSONS[-1]:
            page.get_by_role("link", name="Next: ").click()


def test_an_open_prediction_hides_its_diagnosis_until_the_answer_is_shown(visit):
    page = visit("lesson=sandbox")
    lab, diagnosis = Lab(page), page.get_by_text("Why isn’t it learning?")
    press(page, "Show me a wanderer")
    lab.until("model.run.reports.diagnoses?.value?.[0]?.code === 'paid-to-wander'")
    lab.painted()
    expect(diagnosis).to_be_hidden()

    card = prompt_card(page, "Show me a wanderer")
    expect(card.get_by_text("Pay it 0.1")).to_be_hidden()
    card.get_by_text("Show the answer").click()
    expect(card.get_by_text("Pay it 0.1")).to_be_visible()
    expect(diagnosis).to_be_visible()
    card.get_by_text("Show the answer").click()  # what has been read stays read
    expect(card.get_by_text("Pay it 0.1")).to_be_hidden()
    expect(diagnosis).to_be_visible()


@pytest.mark.parametrize(
    ("address", "shown"),
    [("lesson=maze&step-reward=0", False), ("lesson=sandbox&step-reward=0.1", True)],
)
def test_only_free_play_is_diagnosed_while_its_predictions_are_untried(visit, address, shown):
    lab = Lab(visit(address))
    lab.train(300)
    lab.until("model.run.reports.diagnoses?.value?.length > 0")
    lab.painted()
    expect(lab.page.get_by_text("Why isn’t it learning?")).to_be_visible(visible=shown)


def test_on_a_phone_a_prompt_goes_to_the_board_and_offers_the_way_back(visit):
    page = visit(viewport=PHONE, has_touch=True, is_mobile=True)
    back = page.get_by_role("button", name="Back to the question")
    answer = prompt_card(page, "Never move at random").get_by_text("Show the answer")
    press(page, "Never move at random")
    expect(Lab(page).canvas).to_be_in_viewport(ratio=1)
    back.tap()
    expect(answer).to_be_in_viewport()
    expect(answer).to_be_focused()
    expect(back).to_have_count(0)


def test_each_option_of_a_question_has_its_own_feedback(visit):
    page = visit()
    first, second = page.locator(".question").all()
    feedback = first.get_by_role("status")
    expect(feedback).to_be_empty()
    first.get_by_role("button", name="very next move").click()
    expect(feedback).to_contain_text("Not quite. That is only its first part.")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(feedback).to_contain_text("Correct. The reward for the move itself")
    expect(first.get_by_role("button", pressed=True)).to_contain_text("all the reward")
    expect(second.get_by_role("status")).to_be_empty()

    go_to(page, "line")
    expect(page.get_by_text("Correct.")).to_have_count(0)
    go_to(page, "maze")
    expect(feedback).to_contain_text("Correct.")


@pytest.mark.parametrize("options", [{}, {"viewport": PHONE, "color_scheme": "dark"}])
def test_a_term_opens_in_place_and_keeps_the_address_and_the_run(visit, options):
    page = visit("lesson=maze&epsilon=0.3", **options)
    lab, note = Lab(page), page.get_by_role("note")
    address = page.url
    reward = page.get_by_role("button", name="reward", exact=True)
    reward.click()
    expect(note).to_contain_text("The number that the world gives the robot")
    expect(note).to_be_in_viewport(ratio=1)
    assert page.url == address

    lab.train(5)
    page.get_by_role("button", name="episode", exact=True).click()
    expect(note).to_contain_text("One attempt")
    expect(reward).to_have_attribute("aria-expanded", "false")
    page.locator(".option").first.click()
    assert violations(page) == []
    page.keyboard.press("Escape")
    expect(note).to_have_count(0)
    expect(page.get_by_role("button", name="episode", exact=True)).to_be_focused()
    assert len(lab.result()["steps"]) == 5


def test_the_whole_glossary_opens_from_a_term_and_from_the_foot_of_a_lesson(visit):
    page = visit()
    dialog = page.get_by_role("dialog", name="Glossary")
    page.get_by_role("button", name="reward", exact=True).click()
    page.get_by_role("button", name="Whole glossary").click()
    terms = sorted((entry["term"] for entry in glossary().values()), key=str.lower)
    expect(dialog.locator("dt")).to_have_text(terms)
    assert violations(page) == []
    page.keyboard.press("Escape")
    expect(dialog).to_be_hidden()
    expect(page.get_by_role("note")).to_be_visible()

    page.get_by_role("button", name="Glossary", exact=True).click()
    dialog.get_by_role("button", name="Close the glossary").click()
    expect(dialog).to_be_hidden()
