"""Random runs, for property tests."""

from contextlib import suppress

from hypothesis import strategies as st

from rlcore import InputError, Run
from rlcore.lessons import lesson_ids, load_lesson
from rlcore.worlds.tiles import Map

TILES = [*"....##SHCG", "K", "D", "K2", "D2", "+1", "-0.5", "+1e-07", "+0"]
fractions = st.sampled_from([0, 1, 0.1, 0.5, 0.99, 1 / 3, 1e-7]) | st.floats(0, 1)
rewards = st.sampled_from([0, -1, 10, -0.04]) | st.floats(-1e6, 1e6)

SLIDERS = {
    **dict.fromkeys(["epsilon", "alpha", "gamma"], fractions),
    **dict.fromkeys(["epsilon_decay", "epsilon_min", "alpha_decay", "alpha_min"], fractions),
    "ties": st.sampled_from(["first", "random"]),
    "planning": st.sampled_from([0, 1, 3]),
    "max_steps": st.sampled_from([1, 7, 40, "none"]),
}
RULES = {
    **dict.fromkeys(["step_reward", "goal_reward", "cliff_reward"], rewards),
    "slip": fractions,
    "noise": st.sampled_from([0, 0.5]),
    "wind": st.text("0012", min_size=1, max_size=6),
}
FIXED = {
    "algorithm": st.sampled_from(["q-learning", "sarsa", "expected-sarsa", "double-q"]),
    "seed": st.integers(-(2**70), 2**70),
}


@st.composite
def maps(draw):
    width, height = draw(st.integers(2, 5)), draw(st.integers(2, 4))
    cells = draw(st.lists(st.sampled_from(TILES), min_size=width * height, max_size=width * height))
    start, goal = draw(st.permutations(range(len(cells))))[:2]
    cells[start], cells[goal] = "S", "G"
    cells = ["." if t[0] == "D" and t.replace("D", "K") not in cells else t for t in cells]
    return Map(cells[at : at + width] for at in range(0, len(cells), width))


def some(choices):
    return st.fixed_dictionaries({}, optional=choices)


def grid_settings():
    orders = st.sampled_from(["NSEW", "WSEN", "ES", "E"])
    return st.fixed_dictionaries(
        {"map": maps(), **FIXED}, optional={**SLIDERS, **RULES, "order": orders}
    )


@st.composite
def eventful_runs(draw):
    """A lesson's name, and a run of it with slider moves, edits, moves by hand and rewinds."""
    lesson = load_lesson(draw(st.sampled_from(lesson_ids())))
    grid = lesson.settings.world == "grid"
    run = Run(lesson.settings.updated(draw(some(SLIDERS | FIXED | (RULES if grid else {})))))
    for _ in range(draw(st.integers(0, 8))):
        run.advance(draw(st.sampled_from([0, 1, 30, 150])))
        event = draw(st.sampled_from(["slide", "move", "rewind", *(["paint", "map"] * grid)]))
        if event == "slide":
            run.change(**draw(some(SLIDERS | (RULES if grid else {}))))
        elif event == "move":
            for _ in range(draw(st.integers(1, 4))):
                run.move(draw(st.sampled_from(run.world.actions[run.learner.state])))
        elif event == "rewind":
            run.seek(draw(st.integers(0, run.horizon)))
        elif event == "map":
            run.change(map=draw(maps()), **draw(some({"slip": fractions})))
        else:
            rows = list(map(list, run.settings.map.rows))
            row = rows[draw(st.integers(0, len(rows) - 1))]
            row[draw(st.integers(0, len(row) - 1))] = draw(st.sampled_from(TILES))
            with suppress(InputError):  # it painted over the only start or goal
                run.change(map=Map(rows))
    return lesson.id, run
