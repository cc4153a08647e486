"""Being the learner: hidden mazes, typed values, the die, and the worksheet."""

import re
from urllib.parse import quote

import pytest
from PIL import ImageChops
from playwright.sync_api import expect

import rlcore
from browser.driver import PHONE, Lab, picture, violations
from rlcore.session.blindfold import roll
from rlcore.worlds.mazes import generate

ARROWS = {"N": "ArrowUp", "E": "ArrowRight", "S": "ArrowDown", "W": "ArrowLeft"}


class Game(Lab):
    def __init__(self, page):
        super().__init__(page)
        self.panel = self.element.locator("q-lab-blindfold")
        self.story = self.panel.get_by_role("status")
        self.field = self.panel.get_by_role("textbox")
        expect(self.panel.get_by_role("img", name="The die shows")).to_be_visible()

    def move(self, way):
        self.panel.get_by_role("button", name=re.compile(f"^{way},")).click()

    def answer(self, text):
        expect(self.field).to_be_focused()
        self.field.fill(text)
        self.page.keyboard.press("Enter")

    def fill_in(self):
        self.panel.get_by_label("Fill in for me").check()

    @property
    def hidden(self):
        return self.call("lab.model.layers.has('fog')")

    def appearance(self):
        """What a learner can see of the board, and hear of the lab."""
        self.result()  # by now, the reports that were under way are in
        self.painted()
        return picture(self.canvas), self.element.aria_snapshot()


def differences(one, other):
    """Whether two labs look different, by more than an edge's smoothing, and sound different."""
    (seen, heard), (other_seen, other_heard) = one.appearance(), other.appearance()
    _, most = ImageChops.difference(seen, other_seen).convert("L").getextrema()
    return most > 8, heard != other_heard


def test_nothing_gives_the_maze_away_until_the_blindfold_comes_off(visit):
    maps = ["..../.#.G/.##./.S#.", "G#../#.../..../.S.#"]  # the second cannot even be solved
    one, other = (Game(visit(f"lesson=blindfold&map={quote(grid)}")) for grid in maps)
    assert differences(one, other) == (False, False)
    for game in (one, other):
        game.button("Take off the blindfold").click()
    assert differences(one, other) == (True, True)


def test_a_value_is_asked_for_and_marked_before_it_is_written(visit):
    game = Game(visit("lesson=blindfold"))
    game.move("up")
    expect(game.story).to_contain_text("You went up and hit a wall. Reward −1.")
    game.answer("1")
    expect(game.story).to_contain_text("check the sign")
    game.answer("<b>x")
    expect(game.story).to_contain_text('"<b>x" is not a number')
    assert violations(game.page) == []
    assert game.result()["q"]["1,3"]["N"] == game.step == 0

    game.answer(" −1,0 ")
    expect(game.story).to_contain_text("Correct: −1 + 0.9 × 0 = −1")
    assert game.result()["q"]["1,3"]["N"] == -1
    game.page.keyboard.press("ArrowLeft")  # the keyboard is back on the moves
    expect(game.story).to_contain_text("On the die’s orders, you went right")

    game.button("Reset").click()
    expect(game.field).to_have_count(0)
    assert game.step == 0


def test_a_one_on_the_die_takes_the_choice_away(visit):
    game, run = Game(visit("lesson=blindfold")), rlcore.start("blindfold")
    game.fill_in()
    while not (forced := roll(run)["forced"]):
        run.move("S")
        game.page.keyboard.press("ArrowDown")
    expect(game.story).to_contain_text("A one! The die sends you")
    expect(game.panel.get_by_role("img")).to_have_accessible_name("The die shows 1")
    expect(game.panel.locator(".pad button[aria-disabled=false]")).to_have_count(1)

    game.page.keyboard.press(ARROWS["N" if forced != "N" else "S"])
    game.until(f"model.run.now.step === {run.step + 1}")
    assert [move.action for move in game.replayed().changes] == ["S"] * run.step + [forced]


def test_eight_episodes_by_keyboard_grow_the_chart_and_reveal_the_maze(visit):
    keys, run = [], rlcore.start("blindfold", map="S.#/#.G")
    while run.episode < 8:
        _, (action, *_), _ = run.learner.table.best[run.learner.state]
        keys.append(ARROWS["NESW"[action]])
        run.move(roll(run)["forced"] or "NESW"[action])

    game = Game(visit("lesson=blindfold&map=S.%23/%23.G"))
    game.fill_in()
    for key in keys[:-1]:
        game.page.keyboard.press(key)
    game.until(f"model.run.now.step === {run.step - 1}")
    assert game.hidden
    game.page.keyboard.press(keys[-1])
    expect(game.story).to_contain_text("Here is the maze")
    assert not game.hidden
    assert game.result()["q"] == rlcore.result(run)["q"]
    assert game.result()["steps"] == list(run.log.steps)

    game.type("Seed", "3")
    expect(game.story).to_contain_text("Episode 1 of 8")
    assert game.hidden


def test_a_tap_on_a_phone_steers_and_paints_nothing(visit):
    game = Game(visit("lesson=blindfold", viewport=PHONE, has_touch=True, is_mobile=True))
    game.canvas.scroll_into_view_if_needed()
    game.page.touchscreen.tap(*game.point(0, 3))
    expect(game.story).to_contain_text("You went left and took a step.")
    game.fill_in()
    expect(game.story).to_contain_text("New value")
    assert game.replayed().settings.map == generate(4, 4, 0)


def test_a_seed_brings_a_maze_until_a_teacher_draws_one(visit):
    game = Game(visit("lesson=blindfold"))
    game.type("Seed", "2")
    game.until("model.run.settings.seed === '2'")
    assert game.replayed().settings.map == generate(4, 4, 2)

    game.open("Map")
    expect(game.story).to_contain_text("Draw the maze")
    assert not game.hidden
    game.tap(0, 0)
    game.until("model.run.world.tile(0) === '#'")
    drawn = game.replayed().settings.map
    game.open("Steps")
    game.type("Seed", "7")
    game.until("model.run.settings.seed === '7'")
    assert game.hidden
    assert game.replayed().settings.map == drawn


def test_the_next_lesson_gets_its_board_back(visit):
    game = Game(visit("lesson=blindfold"))
    game.move("up")
    game.page.evaluate("location.hash = 'lesson=obstacles'")
    expect(game.panel).to_have_count(0)
    game.tap(2, 0)
    game.until("model.run.world.tile(2) === '#'")
    assert not game.hidden


def printed(visit, hash):  # noqa: A002
    """The page that Print a worksheet hands to the printer."""
    catch = "window.print = () => { top.printed = document.documentElement.outerHTML; }"
    game = Game(visit(hash, prepare=lambda page: page.add_init_script(catch)))
    game.button("Print a worksheet").click()
    markup = game.page.wait_for_function("window.printed").json_value()
    paper = game.page.context.new_page()
    paper.set_content(f"<!doctype html>{markup}")
    return paper


@pytest.mark.parametrize("grid", ["", "&map=" + quote("S...../#####./....../.#####/....../#####G")])
def test_the_worksheet_and_its_key_each_fill_one_page_of_a4_or_letter(visit, grid):
    paper = printed(visit, "lesson=blindfold" + grid)
    for size in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", paper.pdf(format=size))) == 2


def test_only_the_key_shows_the_maze(visit):
    sheet, key = printed(visit, "lesson=blindfold").locator("section").all()
    expect(sheet).to_contain_text("start each episode at B4")
    expect(sheet).to_contain_text("new = reward + 0.9 × best")
    expect(sheet.locator(".wall, .star")).to_have_count(0)
    expect(key.locator(".wall")).to_have_count(4)
    expect(key).to_contain_text("takes 8 steps: B4, A4, A3, A2, A1, B1, C1, D1, D2.")
    expect(key).to_contain_text("10, 8, 6.2, 4.6, 3.1, 1.8, 0.6, −0.4")


def test_a_maze_that_paper_cannot_hold_says_why(visit):
    game = Game(visit("lesson=blindfold&map=S.H/..G"))
    game.button("Print a worksheet").click()
    expect(game.status.get_by_role("alert")).to_contain_text("A worksheet needs a plain maze")
