"""A wrong answer fails, and is told which mistake it made."""

import re
from pathlib import Path

import pytest

from exercises.answers import LAKE, LINE, MAZE, RIGHT, UPDATE, altered, check_source
from rlcore.exercises import mistakes
from rlcore.exercises.checker import load
from rlcore.exercises.checks import CHECKS
from rlcore.exercises.exercise import TEXT
from rlcore.exercises.guard import Printed
from rlcore.exercises.mistakes import Mistake
from rlcore.exercises.trial import Trial

pytest.importorskip("numpy")

FROM_ZERO = """
best, top = {}, 0
for a in ACTIONS:
    if Q.get((pos, a), 0) > top:
        best, top = a, Q.get((pos, a), 0)
return best
"""
RULE = "old + alpha * (target - old)"
RESTART = "        pos = start\n"
EXPLORING = "choose_action(Q, pos, 0.1, {})"

# fmt: off
WRONG = {
    (MAZE.id, "best_action"): [
        ("always-last", "return best", "return action"),
        ("always-last", "Q.get((pos, best), 0)", "-999"),
        ("is-none", "return max(ACTIONS, key=lambda a: Q.get((pos, a)))"),
        ("last-tie", "0) > Q", "0) >= Q"),
        ("last-tie", "return max(reversed(ACTIONS), key=lambda a: Q.get((pos, a), 0))"),
        ("other-tie", "return max((Q.get((pos, a), 0), a) for a in ACTIONS)[1]"),
        ("other-tie", "return max(random.sample(ACTIONS, 4), key=lambda a: Q.get((pos, a), 0))"),
        ("starts-at-zero", FROM_ZERO.format("'N'")),
        ("starts-at-zero", FROM_ZERO.format("None")),
        ("starts-at-zero", FROM_ZERO.format("''")),
        ("starts-at-zero", FROM_ZERO.replace("best, top = {}, 0", "top = -1")),
        ("missing-key", "return max(ACTIONS, key=lambda a: Q[(pos, a)])"),
        ("skips-missing", "return max((k for k in Q if k[0] == pos), key=Q.get)[1]"),
        ("value-not-action", "return max(Q.get((pos, a), 0) for a in ACTIONS)"),
        ("not-an-action", "return best", "return ACTIONS.index(best)"),
        ("worst-action", "0) > Q", "0) < Q"),
        ("not-best", "return max(Q, key=Q.get)[1]"),
        ("always-first", "    return best", "        return best"),
        ("not-best", "best), 0)", "best), 1)"),
        ("no-return", "return best", "print(best)"),
        ("changes-table", "return best", "Q[pos, best] = 99; return best"),
        ("signature", "(Q, pos):", "(Q):"),
        ("signature", "(Q, pos):", "(pos, Q):"),
        ("recursion", "return best_action(Q, pos)"),
        ("endless", "while True:\n  try:\n    pos = pos\n  except Exception:\n    pass"),
        ("input", "return input('Which way? ')"),
        ("exit", "quit()"),
        ("unwritten", "raise NotImplementedError"),
        ("unwritten", "..."),
    ],
    (MAZE.id, "choose_action"): [
        ("not-called", "rng.random()", "rng.random"),
        ("not-in-rng", "rng.choice(ACTIONS)", "ACTIONS[rng.integers(4)]"),
        ("not-rng", "rng.", "random."),
        ("not-rng", "rng.choice", "random.choice"),
        ("not-rng", "    if rng", "    rng = random.Random()\n    if rng"),
        ("not-rng", "    if rng", "    rng = random.Random(0)\n    if rng"),
        ("epsilon-backwards", "< epsilon", "> epsilon"),
        ("explores-at-zero", "< epsilon", "< 0.2"),
        ("never-explores", "return best_action(Q, pos)"),
        ("uneven-exploring", "choice(ACTIONS)", "choice(ACTIONS[:3])"),
        ("wrong-chance", "< epsilon", "< epsilon**2"),
        ("wrong-chance", "rng.random()", "rng.randint(0, 1)"),
        ("not-an-action", "rng.choice", "rng.choices"),
    ],
    (MAZE.id, "q_update"): [
        ("adds-old", "action)] =", "action)] +="),
        ("no-times", "alpha * (", "alpha("),
        ("letter-times", "gamma * best", "gamma * best_action(Q, next_pos)"),
        ("looks-past-end", "if not done", "if True"),
        ("done-backwards", "if not done", "if done"),
        ("skips-last-update", "    target = reward\n", "    if done:\n        return\n"),
        ("swapped", "gamma * best", "alpha * best", "old + alpha", "old + gamma"),
        ("gamma-misplaced", "reward + gamma * best", "gamma * (reward + best)"),
        ("no-gamma", "gamma * best", "best"),
        ("alpha-misplaced", RULE, "old + alpha * target - old"),
        ("alpha-misplaced", RULE, "alpha * old + (1 - alpha) * target"),
        ("no-alpha", RULE, "target"),
        ("no-gap", RULE, "old + alpha * target"),
        ("drops-old", RULE, "alpha * (target - old)"),
        ("no-look-ahead", " + gamma * best", ""),
        ("looks-behind", "(next_pos, a)", "(pos, a)"),
        ("not-best-ahead", "(next_pos, a)", "(next_pos, action)"),
        ("ahead-starts-at-zero", "gamma * best", "gamma * max(0, best)"),
        ("fixed-numbers", "gamma * best", "0.95 * best", "alpha * (", "0.5 * ("),
        ("missing-key", "Q.get((pos, action), 0)", "Q[(pos, action)]"),
        ("not-stored", "Q[(pos, action)] =", "return"),
        ("wrong-cell", "Q[(pos, action)] =", "Q[(next_pos, action)] ="),
        ("table-shape", "Q[(pos, action)] =", "Q[pos] ="),
        ("wrong-update", RULE, "old - alpha * (target - old)"),
    ],
    (MAZE.id, "q_learn"): [
        ("goal-unpaid", "next_pos == goal", "pos == goal"),
        ("ignores-room", "safe_move(room,", "safe_move(MAZE,"),
        ("forgets", RESTART, f"{RESTART}        Q = {{}}\n"),
        ("forgets", RESTART, f"{RESTART}        Q = {{}}\n", " and count < max_steps", ""),
        ("no-step-limit", " and count < max_steps", ""),
        ("no-step-limit", "count < max_steps", "count < 200"),
        ("past-the-end", "goal and count", "goal or count"),
        ("limit-off-by-one", "count < max_steps", "count <= max_steps"),
        ("not-rng", "epsilon, rng)", "epsilon, random)"),
        ("not-rng", "if rng is None", "if True"),
        ("no-restart", RESTART, "", "    Q = {}\n", "    Q = {}\n    pos = start\n"),
        ("stays-put", "            pos = next_pos\n", ""),
        ("past-the-end", "pos != goal and ", ""),
        ("moves-too-soon", "            done =", "            pos = next_pos\n            done ="),
        ("wrong-rewards", "10 if done", "9 if done"),
        ("learns-nothing", UPDATE, "pass"),
        ("swapped", "alpha, gamma, done", "gamma, alpha, done"),
        ("fixed-numbers", "alpha, gamma, done", "0.5, 0.95, done"),
        ("explores-too-little", "pos, epsilon", "pos, 0.2"),
        ("explores-too-little", "choose_action(Q, pos, epsilon, rng)", "best_action(Q, pos)"),
        ("explores-too-much", "choose_action(Q, pos, epsilon, rng)", "rng.choice(ACTIONS)"),
        ("timeout-as-end", "gamma, done", "gamma, done or count == max_steps - 1"),
        ("episode-count", "    return Q", "        return Q"),
        ("episode-count", "range(episodes)", "range(1, episodes)"),
        ("count-per-episode", "        steps.append", "            steps.append"),
        ("count-per-episode", "        steps.append", "        if done: steps.append"),
        ("wrong-counts", "append(count)", "append(count - 1)"),
        ("not-a-pair", "return Q, steps", "return Q"),
        ("not-a-pair", "return Q, steps", "return steps, Q"),
        ("no-return", "return Q, steps", "print(steps)"),
        ("shared-table", "    Q = {}\n", "    Q = globals().setdefault('table', {})\n"),
    ],
    (MAZE.id, "greedy_path"): [
        ("ignores-room", "safe_move(room,", "safe_move(MAZE,"),
        ("greedy-explores", "best_action(Q, pos)", EXPLORING.format("random")),
        ("greedy-explores", "best_action(Q, pos)", EXPLORING.format("rng"),
         "    pos = start", "    pos, rng = start, random.Random(0)"),
        ("no-step-limit", "for _ in range(max_steps)", "while True"),
        ("no-step-limit", "range(max_steps)", "range(100)"),
        ("limit-off-by-one", "for _ in range(max_steps)", "while len(path) < max_steps"),
        ("no-start", "[start]", "[]"),
        ("no-goal", "return path", "return path[:-1]"),
        ("past-the-end", "if pos == goal", "if False"),
        ("not-a-path", "return path", "return path if pos == goal else None"),
        ("not-a-path", "append(pos)", "append(best_action(Q, pos))"),
    ],
    (LAKE.id, "make_table"): [
        ("shared-rows", "return [[0] * n_actions] * n_states"),
        ("whole-numbers", "n_actions))", "n_actions), dtype=int)"),
        ("table-size", "((n_states, n_actions))", "((n_actions, n_states))"),
        ("table-size", "return np.zeros(n_states * n_actions)"),
        ("not-zeros", "zeros((", "ones(("),
        ("error", "np.zeros((n_states, n_actions))", "np.zeros(n_states, n_actions)"),
    ],
    (LAKE.id, "choose_action"): [
        ("epsilon-backwards", "< epsilon", "> epsilon"),
        ("not-an-action", "randrange(len(row))", "randint(0, 4)"),
        ("uneven-exploring", "rng.randrange(len(row))", "np.random.randint(0, 3)"),
        ("value-not-action", "    tied =", "    return top\n    tied ="),
        ("not-best", "    tied =", "    return np.argmax(Q) % 4\n    tied ="),
    ],
    (LAKE.id, "q_update"): [
        ("many-cells", "Q[state][action] =", "Q[state] ="),
        ("looks-past-end", "if not terminated", "if True"),
        ("not-best-ahead", "max(Q[next_state])", "np.argmax(Q[next_state])"),
        ("not-stored", "    old =", "    Q = Q.copy()\n    old ="),
    ],
    (LAKE.id, "epsilon_at"): [
        ("not-a-power", "np.exp(", "np.e^("),
        ("below-floor", "return start * np.exp(-rate * episode)"),
        ("epsilon-grows", "-rate", "rate"),
        ("epsilon-grows", "import math\nreturn floor + (start - floor) * math.exp(episode)"),
        ("wrong-first-epsilon", "(start - floor)", "start"),
        ("wrong-decay", "return max(floor, start - rate * episode)"),
    ],
    (LAKE.id, "train"): [
        ("timeout-as-end", "gamma, terminated)", "gamma, terminated or truncated)"),
        ("argmax-zero", "choose_action(Q, state, epsilon, rng)",
         "rng.randrange(4) if rng.random() < floor else np.argmax(Q[state])"),
        ("ignores-truncated", "terminated or truncated", "terminated"),
        ("past-the-end", "terminated or truncated", "truncated"),
        ("ends-early", "terminated or truncated", "True"),
        ("reset-pair", "state, info = env.reset()", "state = env.reset()"),
        ("five-values", "terminated, truncated, info", "terminated, info"),
        ("no-reset", "state, info = env.reset()", "state = 0"),
        ("past-the-end", "        state, info = env.reset()\n", "",
         "    for episode", "    state, info = env.reset()\n    for episode"),
        ("stays-put", "            state = next_state\n", ""),
        ("learns-nothing", "        over = False", "        over, Q = False, Q * 0"),
        ("explores-too-much", "state, epsilon", "state, start"),
        ("explores-too-little", "state, epsilon", "state, floor"),
        ("episode-count", "    return Q", "        return Q"),
        ("bad-action", "env.step(action)", "env.step('WSEN'[action])"),
    ],
    (LAKE.id, "evaluate"): [
        ("greedy-explores", "state, 0, rng", "state, 0.05, rng"),
        ("wrong-mean", "total / episodes", "total"),
        ("wrong-mean", "        over = False", "        over, total = False, 0"),
        ("changes-table", "total += reward", "total += reward; Q[0][2] += 0.001"),
        ("stays-put", "state, reward", "landed, reward"),
    ],
    (LINE.id, "reset"): [
        ("starts-on-goal", "return rng.randrange(size)"),
        ("not-a-cell", "range(size)", "range(size + 1)"),
        ("uneven-starts", "return 0"),
        ("uneven-starts", "cell = rng.randrange(size)\nreturn cell if cell != size // 2 else 0"),
        ("not-rng", "rng.choice", "random.choice"),
    ],
    (LINE.id, "step"): [
        ("off-the-end", "min(size - 1,", "min(size,"),
        ("wrong-move", '== "W"', '== "E"'),
        ("wrong-move", "max(0, state - 1)", "(state - 1) % size"),
        ("wrong-reward", "else 0", "else -1"),
        ("wrong-done", "reward, done\n", "reward, False\n"),
        ("not-a-triple", "reward, done\n", "done, reward\n"),
        ("not-a-triple", "reward, done\n", "reward\n"),
    ],
    (LINE.id, "train"): [
        ("one-start", "reset(size, rng)", "0"),
        ("forgets", "        done = False", "        done, Q = False, defaultdict(float)"),
        ("stays-put", "            state = next_state\n", ""),
        ("no-gamma", "gamma * best", "best"),
        ("not-random", "rng.choice(ACTIONS)", '"E" if state < size // 2 else "W"'),
        ("not-rng", "rng.choice", "random.choice"),
        ("missing-key", "defaultdict(float)", "{}"),
        ("episode-count", "        done = False\n", "",
         "    for episode", "    done = False\n    for episode"),
        ("no-restart", "        state = reset(size, rng)\n", "",
         "    for episode", "    state = 0\n    for episode"),
    ],
}
# fmt: on


def cases():
    for (exercise, name), rows in WRONG.items():
        for code, *edits in rows:
            chosen = {each.id: each for each in (MAZE, LAKE, LINE)}[exercise]
            yield pytest.param(chosen, name, code, edits, id=f"{exercise}-{name}-{code}")


def statuses(found):
    return {each["name"]: each.get("code", each["status"]) for each in found["functions"]}


@pytest.mark.parametrize(("exercise", "name", "code", "edits"), list(cases()))
def test_each_mistake_is_named(exercise, name, code, edits):
    program = load(exercise, altered(exercise, name, *edits), Printed())
    with pytest.raises(Mistake) as caught:
        CHECKS[exercise.id][name](Trial(program, name))
    mistake = caught.value
    assert mistake.code == code, mistake.as_json()
    assert mistake.line
    assert code in ("signature", "unwritten") or mistake.evidence["input"]


def test_a_failure_shows_the_input_the_expected_and_what_came_back():
    source = altered(
        MAZE, "q_update", "    Q[(", "    print('old is', old)\n    Q[(", RULE, "target"
    )
    verdict = check_source(MAZE, source)["functions"][2]
    assert "reward = -1\nnext_pos = (3, 1)\nalpha = 0.3\ngamma = 0.8" in verdict["input"]
    assert verdict["expected"] == "Q[((2, 1), 'E')] = 2.3"
    assert verdict["got"] == "Q[((2, 1), 'E')] = 3"
    assert verdict["printed"] == "old is 2.0\n"


@pytest.mark.parametrize(
    ("exercise", "source", "name", "code"),
    [
        (MAZE, altered(MAZE, "best_action", "0) > Q", "0) >= Q"), "best_action", "last-tie"),
        (MAZE, altered(MAZE, "choose_action", "while 1: pass"), "choose_action", "endless"),
        (MAZE, altered(MAZE, "q_update", "done:", "done"), "q_update", "syntax"),
        (MAZE, altered(MAZE, "q_update", "alpha *", "alpha ×"), "q_update", "maths-signs"),
        (MAZE, altered(MAZE, "q_update", "pass"), "q_update", "unwritten"),
        # The rest of these files call it by its own parameter names, or use what it returns.
        (MAZE, RIGHT["maze-loops"].replace("disc * f", "f"), "q_update", "no-gamma"),
        (LAKE, RIGHT["lake-numpy"].replace("gamma * np", "np"), "q_update", "no-gamma"),
        (LAKE, RIGHT["lake-numpy"].replace("np.float32", "int"), "make_table", "whole-numbers"),
        (LAKE, RIGHT["lake-loops"].replace("[0] * c", "[1] * c"), "make_table", "not-zeros"),
        (LINE, RIGHT["line-loops"].replace("n - 1", "n"), "step", "off-the-end"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 20 else "",
)
def test_one_wrong_function_fails_no_other(exercise, source, name, code):
    found = check_source(exercise, source)
    assert [each["name"] for each in found["functions"] if each["status"] != "passed"] == [name]
    assert (statuses(found)[name], found["passed"]) == (code, False)


def test_code_in_a_brief_hint_or_message_can_be_copied_into_the_editor():
    for file in TEXT.glob("*.toml"):
        spans = re.findall(r"`([^`]*)`", file.read_text(encoding="utf-8"))
        assert [span for span in spans if not span.isascii()] == []


def test_every_message_is_in_use():
    folder = Path(mistakes.__file__).parent
    source = "".join(path.read_text(encoding="utf-8") for path in folder.rglob("*.py"))
    assert set(mistakes._messages()) - set(re.findall(r'"([a-z-]+)"', source)) == set()
