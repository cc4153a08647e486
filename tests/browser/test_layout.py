"""What is on show, and that it fits."""

import pytest
from playwright.sync_api import expect

from browser.driver import PHONE, Lab

CLIPPED = "(all) => all.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.outerHTML)"


def test_the_lessons_first_button_comes_first(visit):
    buttons = Lab(visit("lesson=corridor")).element.locator("q-lab-transport button")
    expect(buttons).to_have_text(["Walk once", "Step", "Reset"])


def test_the_menu_keeps_to_one_row_and_keeps_the_focus(visit):
    lab = Lab(visit("lesson=lake"))
    tabs = lab.element.locator("q-lab-tabs")
    height = tabs.bounding_box()["height"]
    lab.menu.focus()
    for view in ["steps", "explain", "inspect", "truth", "drive", "table", "compare", "editor"]:
        lab.page.keyboard.press("ArrowDown")
        lab.until(f"model.view === '{view}'")
        expect(lab.menu).to_be_focused()
        assert tabs.bounding_box()["height"] == height
    lab.open("Reward")
    expect(lab.menu).to_have_value("")


def test_the_menu_warns_of_views_that_see_through_the_blindfold(visit):
    lab = Lab(visit("lesson=blindfold"))
    safe = lab.menu.locator("> option:not([hidden])")
    expect(safe).to_have_text(["Reward", "Success", "Explain", "Settings"])
    expect(lab.menu.locator("optgroup")).to_have_attribute("label", "These give the maze away")
    lab.button("Take off the blindfold").click()
    expect(lab.menu.locator("optgroup")).to_have_count(0)


def test_a_world_with_no_board_offers_no_views_of_one(visit):
    offered = Lab(visit("lesson=alpha")).menu.locator("option:not([hidden])")
    expect(offered).to_have_text(["Reward", "Q-table", "Settings", "Save"])


def test_a_world_of_one_row_leaves_room_for_its_timeline_and_for_inspect(visit):
    lab = Lab(visit("lesson=line&trained=200"))
    lab.button("Reset").click()
    expect(lab.button("Undo")).to_be_visible()  # or it would arrive after Train had cleared it
    lab.train(200)
    lab.open("Inspect")
    back = lab.button("Previous run").bounding_box()
    assert back["y"] + back["height"] <= lab.element.locator("q-lab-counters").bounding_box()["y"]
    expect(lab.element.get_by_text("How each value has moved.")).to_be_in_viewport(ratio=0.99)


def test_the_board_keeps_still_as_the_legends_numbers_grow(visit):
    lab = Lab(visit("lesson=cliff"))
    board = lab.element.locator("q-lab-board")
    before = board.bounding_box()
    lab.train(500)
    expect(lab.element.locator(".legend")).to_contain_text("−120")
    assert board.bounding_box() == before


def test_the_board_keeps_still_while_an_edited_map_is_diagnosed_again(visit):
    rows = "/".join(["." * 60] * 60)
    lab = Lab(visit(f"map=S{rows[1:-1]}G&max-steps=5&trained=20"))
    note = lab.element.get_by_text("Why isn’t it learning?")
    expect(note).to_be_visible()
    lab.element.locator("q-lab-layout").evaluate("""({ model, shadowRoot }) => {
      window.seen = { heights: new Set(), voided: false };
      model.addEventListener("change", async () => {
        seen.voided ||= !model.run.reports.diagnoses.value;
        await shadowRoot.querySelector("q-lab-diagnosis").updateComplete;
        seen.heights.add(shadowRoot.querySelector("q-lab-board").offsetHeight);
      });
    }""")
    lab.tap(30, 30)
    lab.until("seen.voided")
    expect(note).to_be_visible()
    assert lab.page.evaluate("seen.heights.size") == 1


def test_nothing_sticks_out_of_a_lab_in_a_narrow_column(embed):
    lab = Lab(embed('<q-lab trained="5" style="width: 300px"></q-lab>', has_touch=True))
    assert lab.element.locator("q-lab-layout").evaluate_all(CLIPPED) == []


def test_no_number_is_cut_short_on_a_phone(visit):
    lab = Lab(visit("lesson=line&episodes=1000000&seed=12345678&trained=200", viewport=PHONE))
    numbers = lab.element.locator("input[type=text], q-lab-table, q-lab-table td")
    assert numbers.count() > 14
    assert numbers.evaluate_all(CLIPPED) == []


@pytest.mark.parametrize(("lesson", "goal"), [("maze", "the star"), ("risk", "a prize")])
def test_the_goal_is_called_what_it_looks_like(visit, lesson, goal):
    lab = Lab(visit(f"lesson={lesson}&views=success"))
    expect(lab.element.locator("q-lab-success-chart")).to_contain_text(f"reaches {goal}.")


def test_charts_with_nothing_to_show_have_sensible_axes(visit):
    lab = Lab(visit("lesson=lake"))
    ends = (
        "({ plot }) => plot && ['x', 'y'].flatMap((n) => [plot.scales[n].min, plot.scales[n].max])"
    )
    for view, tag, wanted in [
        ("Reward", "reward", [0.5, 20.5, -1, 1]),
        ("Inspect", "history", [0, 10, -1, 1]),
    ]:
        lab.open(view)
        chart = lab.element.locator(f"q-lab-{tag}-chart")
        expect(chart.locator("canvas")).to_be_visible()
        expect(chart).not_to_contain_text("Replaying")
        lab.painted()
        assert chart.evaluate(ends) == wanted


def test_a_locked_board_is_painted_only_from_the_map_tab(visit):
    lab = Lab(visit("lesson=maze&layers=tints,lock"))
    before = lab.result()["settings"]["map"]
    expect(lab.status).to_have_text("Nothing learned yet.")
    lab.tap(2, 1)
    lab.drag((5, 4), (5, 1))
    assert lab.result()["settings"]["map"] == before
    lab.open("Map")
    lab.tap(2, 1)
    assert lab.result()["settings"]["map"].split("/")[1] == "#S#.#.#"


def test_long_training_shows_how_far_it_has_got(visit):
    lab = Lab(visit("episodes=1000000"))
    bar = lab.element.get_by_role("progressbar", name="Training")
    lab.button("Train").click()
    expect(bar).to_be_visible()
    done, episode = bar.evaluate("(b) => [b.value, b.getRootNode().host.model.run.now.episode]")
    assert done == pytest.approx(episode / 1_000_000, abs=0.01)
    lab.pause()
    expect(bar).to_have_count(0)


def test_a_slow_answer_from_python_is_said_to_be_on_its_way(visit):
    lab = Lab(visit())
    lab.page.evaluate("""() => {
      const [{ postMessage }, released] = [MessagePort.prototype, Promise.withResolvers()];
      window.release = released.resolve;
      MessagePort.prototype.postMessage = function (...message) {
        released.promise.then(() => postMessage.apply(this, message));
      };
    }""")
    lab.button("Step").click()
    expect(lab.status.get_by_role("progressbar", name="Working")).to_be_visible()
    lab.page.evaluate("release()")
    expect(lab.status).to_contain_text("Reward −1.")


def test_any_page_of_a_long_table_is_one_move_away(visit):
    lab = Lab(visit("map=S" + "/".join(["." * 20] * 20)[1:-1] + "G&views=table"))
    lab.slider("Page").press("End")
    table = lab.element.locator("q-lab-table")
    expect(table).to_contain_text("8 of 8")
    expect(table.locator("tr").last).to_contain_text("18,19")
