"""A reload loses none of a learner's work."""

from playwright.sync_api import expect

from browser.driver import Lab, go_to, picture


def reload(lab):
    lab.page.reload()
    lab.result()


def test_experiments_and_the_open_tab_come_back(visit):
    lab = Lab(visit("lesson=lake&trained=50&controls=alpha"))
    tab = lab.element.locator("q-lab-evaluate")
    lab.open("Evaluate")
    for number in (1, 2):
        lab.slider("Learning rate α").press("ArrowRight")
        lab.train(50)
        tab.get_by_role("button", name="Evaluate").click()
        expect(tab).to_contain_text(f"Experiment {number}:")
    before = tab.get_by_role("table").all_inner_texts()
    for _ in range(2):  # from the run that was put by, and then from the address
        reload(lab)
        expect(tab).to_contain_text("Experiment 2:")
        expect(tab).not_to_contain_text("The run has changed since.")
        assert tab.get_by_role("table").all_inner_texts() == before
        lab.page.wait_for_url(f"**&step={lab.step}&*")

    go_to(lab.page, "risk")
    expect(tab).to_have_count(0)
    lab.page.go_back()
    expect(tab).to_contain_text("Experiment 2:")


def test_a_comparison_comes_back_with_its_boards_and_its_sheets(visit):
    lab = Lab(visit("lesson=maze&episodes=20"))
    tab = lab.element.locator("q-lab-compare")
    lab.open("Compare")
    lab.button("Run comparison").click()

    def shown():
        expect(tab).to_contain_text("Finished: 10 seeds")
        lab.painted()
        sheets = lab.call("Promise.all(['summary', 'runs'].map((s) => lab.model.comparer.csv(s)))")
        board = picture(tab.locator("q-lab-compare-board canvas").first)
        return tab.get_by_role("table").inner_text(), sheets, board.tobytes()

    before = shown()
    reload(lab)
    assert shown() == before


def test_answers_and_a_half_typed_map_come_back(visit):
    lab = Lab(visit())
    page = lab.page
    page.get_by_text("Show the answer").first.click()
    page.locator(".question").last.get_by_role("button").last.click()
    lab.open("Map")
    lab.button("Paste").click()
    page.get_by_label("The map as text").fill("S..\n.#")
    feedback = page.locator(".feedback").all_inner_texts()
    reload(lab)
    expect(page.get_by_label("The map as text")).to_have_value("S..\n.#")
    expect(page.locator(".prompt details[open]")).to_have_count(1)
    assert page.locator(".feedback").all_inner_texts() == feedback != ["", ""]


def test_notes_of_another_version_or_none_are_passed_over(visit):
    notes = """sessionStorage["q-lab:experiments"] = '{"version": 2, "content": "new"}';
      sessionStorage["q-lab:comparisons"] = '{"version": 1, "cont';"""
    lab = Lab(visit("views=evaluate,compare", prepare=lambda page: page.add_init_script(notes)))
    expect(lab.element).to_contain_text("How good is the robot so far?")
    lab.open("Compare")
    expect(lab.element).to_contain_text("One run can be a fluke.")
