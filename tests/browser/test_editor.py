"""The Map tab, through its own controls."""

import pytest
from playwright.sync_api import expect

from browser.driver import Lab

ROOM = "S..../...../....G"


class Editor(Lab):
    def __init__(self, page):
        super().__init__(page)
        self.tab = page.locator("q-lab-editor")
        self.box = self.tab.get_by_role("textbox", name="The map as text")
        self.alert = self.tab.get_by_role("alert")

    def press(self, *names):
        for name in names:
            self.tab.get_by_role("button", name=name, exact=True).click()

    def tap(self, x, y):
        """A cell of the first pane, once the board shows the latest map."""
        board = self.page.locator("q-lab-board")
        self.page.wait_for_function(
            "board => board.scene?.world === board.model.run.world", arg=board.element_handle()
        )
        centre = "({scene: s}, [x, y]) => s.geometry.centre(s.world.state(x, y))"
        left, top = board.evaluate(centre, [x, y])
        board.locator("canvas").last.click(position={"x": left, "y": top})

    def load(self, data):
        with self.page.expect_file_chooser() as chooser:
            self.press("Open file")
        chooser.value.set_files({"name": "map.txt", "mimeType": "text/plain", "buffer": data})

    def shows(self, rows):
        self.until(f"model.run.settings.map === '{rows}'")


@pytest.fixture
def editor(visit):
    return Editor(visit(f"lesson=sandbox&map={ROOM}"))


def test_every_tile_can_be_painted(editor):
    editor.press("Door")
    editor.tap(1, 0)
    expect(editor.page.get_by_role("alert")).to_contain_text("Door D needs its key")
    strokes = [
        (["Wall"], (1, 0), "S#.../...../....G"),
        (["Start"], (2, 0), "S#S../...../....G"),
        (["Star"], (3, 0), "S#SG./...../....G"),
        (["Hole"], (4, 0), "S#SGH/...../....G"),
        (["Cliff"], (0, 1), "S#SGH/C..../....G"),
        (["Key"], (1, 1), "S#SGH/CK.../....G"),
        (["Number 4"], (2, 1), "S#SGH/CKK4../....G"),
        (["Door"], (3, 1), "S#SGH/CKK4D4./....G"),
        (["Floor"], (1, 0), "S.SGH/CKK4D4./....G"),
    ]
    for buttons, cell, rows in strokes:
        editor.press(*buttons)
        editor.tap(*cell)
        editor.shows(rows)

    editor.press("Exit")
    editor.type("What the exit pays", "lots")
    expect(editor.alert).to_contain_text('not "lots"')
    editor.tab.get_by_label("What the exit pays").fill("-0,5")
    editor.until("model.brush === '-0.5'")
    editor.tap(0, 2)
    editor.shows("S.SGH/CKK4D4./-0.5...G")


def test_undo_and_redo_cover_taps_made_while_the_tab_is_closed(editor):
    undo = editor.tab.get_by_role("button", name="Undo")
    expect(undo).to_be_disabled()
    editor.press("Hole")
    editor.tap(1, 0)
    editor.shows("SH.../...../....G")
    editor.open("Steps")
    editor.tap(2, 0)
    editor.shows("SH#../...../....G")  # the brush is a wall again

    editor.open("Map")
    editor.press("Undo")
    editor.shows("SH.../...../....G")
    editor.page.keyboard.press("Control+z")
    editor.shows(ROOM)
    expect(undo).to_be_disabled()
    editor.page.keyboard.press("Control+Shift+z")
    editor.press("Redo")
    editor.shows("SH#../...../....G")

    editor.press("Undo")
    editor.shows("SH.../...../....G")
    editor.tap(0, 1)
    editor.shows("SH.../#..../....G")
    expect(editor.tab.get_by_role("button", name="Redo")).to_be_disabled()


def test_resize_and_generate(editor):
    editor.type("Map width", "3")
    editor.type("Map height", " 2 ")
    editor.shows("S../..G")
    editor.type("Map width", "101")
    expect(editor.alert).to_contain_text("from 1 to 100")
    expect(editor.tab.get_by_label("Map width")).to_have_value("101")
    assert editor.result()["settings"]["map"] == "S../..G"

    editor.type("Map width", "8")
    editor.type("Map height", "7")
    editor.press("New maze", "New maze")
    editor.shows("S...#.../###.###./......../.######./.##...../.##.####/.......G")
    expect(editor.tab.get_by_role("status")).to_contain_text("from seed 1, solved in 19 steps")


def test_a_long_search_for_a_maze_can_be_cancelled(visit):
    editor = Editor(visit("lesson=sandbox&map=SG&order=N"))
    editor.type("Map width", "100")
    editor.type("Map height", "100")
    editor.press("New maze", "Cancel", "Undo")
    editor.shows("SG".ljust(100, "."))
    expect(editor.alert).to_have_count(0)


def test_a_wrong_map_keeps_the_run_and_the_text(editor):
    editor.train(3)
    trained = editor.step
    editor.press("Paste")
    expect(editor.box).to_have_value(ROOM.replace("/", "\n"))
    typed = 'MAZE = [\n  "S..",\n  ".Q.",\n  "..G",\n]'
    editor.page.keyboard.insert_text(typed)
    editor.press("Use this map")
    expect(editor.page.get_by_role("alert")).to_contain_text('Row 2, column 2: "Q" is not a tile')
    assert (editor.result()["settings"]["map"], editor.step) == (ROOM, trained)

    editor.open("Steps")
    editor.open("Map")
    expect(editor.box).to_have_value(typed)
    editor.box.fill(typed.replace("Q", "#"))
    editor.press("Use this map")
    editor.shows("S../.#./..G")
    expect(editor.tab.get_by_role("button", name="Paste")).to_be_focused()
    assert editor.step == trained


def test_files_in_ordinary_encodings(editor):
    for walls, encoding in enumerate(["utf-8", "utf-8-sig", "utf-16-le", "utf-16-be", "cp1252"], 1):
        mark = "\ufeff" if "16" in encoding else ""
        text = f"{mark}Größe für Zoë\r\n\r\ns;{'#;' * walls}g\r\n"
        editor.load(text.encode(encoding))
        editor.shows(f"S{'#' * walls}G")

    carry = "() => { const d = new DataTransfer(); d.items.add(new File(['SHG'], 'm')); return d }"
    editor.tab.dispatch_event("drop", {"dataTransfer": editor.page.evaluate_handle(carry)})
    editor.shows("SHG")

    editor.load(b"." * 1_000_001)
    expect(editor.alert).to_contain_text("the limit is 1 MB")
    editor.load(b"S.D.G")
    expect(editor.alert).to_contain_text("Row 1, column 3: door D has no key")
    expect(editor.box).to_have_value("S.D.G")


def test_copy(visit):
    granted = ["clipboard-read", "clipboard-write"]
    editor = Editor(visit(f"lesson=sandbox&map={ROOM}", permissions=granted))
    editor.press("Copy")
    expect(editor.tab.get_by_role("status")).to_contain_text("copied")
    assert editor.page.evaluate("navigator.clipboard.readText()") == ROOM.replace("/", "\n")

    editor.page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject() }")
    editor.press("Copy")
    expect(editor.box).to_be_focused()
    selected = editor.box.evaluate("box => box.value.slice(box.selectionStart, box.selectionEnd)")
    assert selected == ROOM.replace("/", "\n")
