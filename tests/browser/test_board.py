"""Taps land on the cell under them, and the pixels agree with the numbers."""

import pytest
from playwright.sync_api import expect

from browser.chromium import LAPTOP
from browser.driver import PHONE, VECTORS, Lab, colour_name, go_to, picture
from rlcore.worlds.mazes import generate

MAZE = "#######/#S..#.#/#.#.#.#/#.#...#/#...#G#/#######"


def rows(lab):
    return lab.result()["settings"]["map"].split("/")


def cells(lab):
    """The values of each cell in which the robot can act, apart from the one that it covers."""
    return {
        tuple(map(int, name.split(","))): row
        for name, row in lab.result()["q"].items()
        if name not in ("1,1", "5,4")
    }


def darkness(rgb):
    return 765 - sum(rgb)


def assert_shaded(samples):
    """Each (value, colour): blue above zero, orange below, and stronger the further from it."""
    for sign, name in ((1, "blue"), (-1, "orange")):
        ranked = sorted((value * sign, rgb) for value, rgb in samples if value * sign > 0)
        shades = [darkness(rgb) for _, rgb in ranked]
        assert {colour_name(rgb) for _, rgb in ranked} == {name}
        assert shades == sorted(shades)
        assert shades[0] < shades[-1]


@pytest.mark.parametrize("ratio", [1, 2.5])
def test_a_tap_toggles_the_cell_under_it(embed, ratio):
    host = '<div style="margin: 900px 0 900px 37px"><div><q-lab></q-lab></div></div>'
    lab = Lab(embed(host, device_scale_factor=ratio, has_touch=True))
    for style in ["", "zoom: 1.3", "transform: scale(0.8)"]:
        lab.call("void (lab.parentElement.style = argument)", style)
        lab.painted()
        lab.canvas.evaluate("(canvas) => canvas.scrollIntoView({ block: 'center' })")
        for dx, dy in [(-0.45, -0.45), (0.45, 0.45)]:
            lab.page.touchscreen.tap(*lab.point(3 + dx, 2 + dy))
            assert rows(lab)[1:4] == ["#S..#.#", "#.###.#", "#.#...#"]
            assert lab.board()(3, 2) == lab.board()(2, 2)
            lab.tap(3 - dx, 2 + dy)
            assert "/".join(rows(lab)) == MAZE
            assert colour_name(lab.board()(3.3, 2.1)) == "white"
        assert lab.canvas.evaluate("(c) => c.width / parseFloat(c.style.width)") == pytest.approx(
            ratio
        )


def test_a_drag_during_training_is_one_change(visit):
    lab = Lab(visit("lesson=obstacles"))
    lab.button("Play").click()
    lab.until("model.run.now.step > 0")
    lab.drag((1, 5), (4, 5))
    lab.until("model.run.now.step > model.run.changes[0]?.step")
    lab.pause()
    assert rows(lab)[5] == ".####G"
    assert len(lab.replayed().changes) == 1


def test_the_start_and_the_goal_move_and_are_never_walled_over(visit):
    lab = Lab(visit())
    lab.drag((5, 4), (5, 1))
    assert rows(lab)[1] == "#S..#G#"
    lab.tap(1, 1)
    expect(lab.status).to_contain_text("cannot be walled over")
    lab.tap(2, 1)
    assert rows(lab)[1] == "#.S.#G#"
    lab.drag((1, 1), (5, 1))
    assert rows(lab)[1] == "##S##G#"


def test_a_walled_off_goal_is_said_in_words(visit):
    lab = Lab(visit())
    lab.tap(5, 3)
    expect(lab.element.locator("q-lab-diagnosis")).to_contain_text("star")
    lab.train(20)
    assert (lab.result()["shortest"], lab.result()["steps"]) == (None, [200] * 20)


def test_tints_show_each_cells_best_value(visit):
    lab = Lab(visit())
    lab.show_only("Tints")
    assert {lab.board()(*cell) for cell in cells(lab)} == {(255, 255, 255)}
    lab.train(20)
    board = lab.board()
    assert_shaded([(max(row.values()), board(*cell)) for cell, row in cells(lab).items()])


def test_wedges_show_every_value(visit):
    lab = Lab(visit())
    lab.show_only("Wedges")
    lab.train(12)
    board = lab.board()
    samples = [
        (row[action], board(x + 0.3 * dx, y + 0.3 * dy))
        for (x, y), row in cells(lab).items()
        for action, (dx, dy) in VECTORS.items()
    ]
    assert_shaded(samples)
    assert {colour_name(rgb) for value, rgb in samples if value == 0} == {"white"}


def test_every_best_move_has_an_arrow(visit):
    lab = Lab(visit(device_scale_factor=2))
    lab.show_only("Arrows")
    lab.train(2)
    board, ties = lab.board(), 0
    for (x, y), row in cells(lab).items():
        best = {a for a in row if row[a] == max(row.values()) and any(row.values())}
        tips = {
            a
            for a, (dx, dy) in VECTORS.items()
            if darkness(board(x + dx * 0.22, y + dy * 0.22)) > 400
        }
        assert tips == best, (x, y)
        ties += len(best) > 1
    assert ties


def test_the_route_is_drawn_through_its_cells_and_no_others(visit):
    lab = Lab(visit())
    lab.show_only("Route")
    lab.train(300)
    board = lab.board()
    green = {cell for cell in cells(lab) if colour_name(board(*cell)) == "green"}
    assert green == {(2, 1), (3, 1), (3, 2), (3, 3), (4, 3), (5, 3)}


def test_bars_are_as_tall_as_their_episodes_were_long(visit):
    lab = Lab(visit())
    lab.train(20)
    lab.painted()
    steps = lab.result()["steps"]
    plot = picture(lab.element.locator("q-lab-steps-chart .u-over"))
    heights = []
    for episode in range(20):
        x = int(plot.width * (episode + 0.4) / 20)
        blue = [y for y in range(plot.height) if colour_name(plot.getpixel((x, y))) == "blue"]
        heights.append(plot.height - min(blue))
    scale = max(heights) / max(steps)
    assert heights == pytest.approx([count * scale for count in steps], abs=3)


def test_the_chart_reads_out_one_episode_and_stays_readable_at_100000(visit):
    lab = Lab(visit())
    chart = lab.element.locator("q-lab-steps-chart")
    plot = chart.locator(".u-over")
    lab.train(20)
    plot.hover(position={"x": plot.bounding_box()["width"] * 1.5 / 20, "y": 50})
    expect(chart).to_contain_text("Episode 2: 101 steps, reward −90, reached the star.")

    lab.train(100_000 - 20)
    plot.hover(position={"x": 1, "y": 50})
    first = lab.result()["steps"][:1000]
    words = f"Episodes 1–1,000: {sum(first) / 1000:.3g} steps on average, from 7 to {max(first)}."
    expect(chart).to_contain_text(words)


def test_the_lab_fits_a_laptop_and_a_phone(visit):
    page = visit()
    lab, root = Lab(page), page.locator("html")
    overflow = "(e) => [e.scrollWidth - e.clientWidth, e.scrollHeight - e.clientHeight]"
    for lesson in ["line", "maze", "corridor", "lake", "keys", "alpha", "sandbox"]:
        page.set_viewport_size(LAPTOP)
        go_to(page, lesson)
        lab.train(20)
        lab.painted()
        assert root.evaluate(overflow) == [0, 0], lesson
        page.set_viewport_size(PHONE)
        lab.painted()
        assert root.evaluate(overflow)[0] == 0, lesson


def test_a_set_of_keys_that_cannot_be_held_is_said_to_be_so(visit):
    cells = Lab(visit("lesson=keys")).element.get_by_role("gridcell")
    expect(cells.filter(has_text="0,0+K:")).to_contain_text("can never hold just these keys")
    expect(cells.filter(has_text="0,0+K2:")).not_to_contain_text("never")


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_small_cells_show_each_wall_and_each_tried_cell(visit, theme):
    lab = Lab(visit("lesson=maze", color_scheme=theme))
    lab.call("lab.open('maze', { map: argument })", str(generate(41, 29, seed=1)))
    lab.train(20)
    lab.show_only("Tints")
    lab.tap(20, 14)
    lab.result()  # answered only after the edit
    run, colour = lab.replayed(), lab.board()
    kinds = {"wall": set(), "tried": set(), "untried": set()}
    for state, visits in enumerate(run.learner.visits):
        x, y = run.world.place(state)
        if 3 < x < 37 and 3 < y < 25:  # clear of the robot and the star, which overflow their cells
            tried = "tried" if any(visits) else "untried"
            kinds["wall" if run.world.tile(state) == "#" else tried].add(colour(x, y))
    assert (len(kinds["wall"]), len(kinds["untried"])) == (1, 1)
    assert len(set.union(*kinds.values())) == 2 + len(kinds["tried"]) > 4


def test_a_board_with_more_cells_than_pixels_keeps_to_its_room(visit):
    lab = Lab(visit("lesson=sandbox", viewport=PHONE))
    lab.call(
        "lab.open('sandbox', { map: argument })", "SKK2K3K4" + "." * 94 + "G" + f"/{'.' * 100}" * 99
    )
    lab.painted()
    room, board = lab.element.locator("q-lab-board").bounding_box(), lab.canvas.bounding_box()
    assert lab.call("lab.model.run.world.layers") == 16
    assert 100 < board["width"] <= room["width"] + 1
    assert 100 < board["height"] <= room["height"] + 1
