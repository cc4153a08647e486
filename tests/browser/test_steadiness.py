"""Thousands of random actions in the real page leave a run that its timeline gives again."""

import random

import pytest

import rlcore
from browser.driver import Lab

LESSONS = ["maze", "line", "corridor", "alpha", "keys", "lake", "sandbox", "cliff", "bias", "dyna"]

# Each action is a list of numbers from 0 to 1, which pick among whatever is then on screen.
ACT = """async ([actions, lessons]) => {
  const lab = document.querySelector("q-lab");
  const within = (root) => [...root.querySelectorAll("*")]
    .flatMap((e) => (e.shadowRoot ? [e, ...within(e.shadowRoot)] : [e]));
  const one = (all, share) => all[Math.floor(share * all.length)];
  const inside = (e, tags) =>
    e && (tags.includes(e.localName) || inside(e.getRootNode().host, tags));
  const find = (selector, share) => one(within(lab.shadowRoot).filter((e) =>
    e.matches(selector) && !inside(e, ["q-lab-save", "q-lab-evaluate", "q-lab-compare"]) &&
    !/Copy|Load|Open/.test(e.textContent)), share);
  const set = (field, value, event) => {
    field.value = value;
    field.dispatchEvent(new Event(event, { bubbles: true }));
  };
  const kinds = [
    [28, (a) => find("button:enabled, input[type=checkbox]", a)?.click()],
    [8, () => find("button.primary", 0)?.click()],
    [26, (a, b) => {
      const slider = find("input[type=range]", a);
      if (slider) set(slider, Number(slider.min) + b * (slider.max - slider.min), "input");
    }],
    [8, (a, b) => {
      const menu = find("select", a);
      if (menu) set(menu, one([...menu.options].filter((o) => !o.hidden), b).value, "change");
    }],
    [4, (a, b) => {
      const field = find("input[type=text]", a);
      if (field) set(field, one(["0", "1", "3", "9", "0,5", "-1", "x", ""], b), "change");
    }],
    [24, (a, b) => {
      const board = find("#moving", 0);
      if (!board) return;
      const box = board.getBoundingClientRect();
      const heights = { pointerdown: b, pointermove: a < 0.3 ? a : b, pointerup: b };
      for (const [type, y] of Object.entries(heights)) {
        const place = { clientX: box.x + a * box.width, clientY: box.y + y * box.height };
        board.dispatchEvent(new PointerEvent(type, { ...place, pointerId: 1, isPrimary: true }));
      }
    }],
    [2, (a) => { location.hash = `lesson=${one(lessons, a)}`; }],
  ].flatMap(([weight, act]) => Array(weight).fill(act));

  for (const [kind, a, b, rest] of actions) {
    one(kinds, kind)(a, b);
    await new Promise((resolve) => (rest < 0.25 ? requestAnimationFrame : setTimeout)(resolve));
    if (/NaN|undefined|Traceback/.test(lab.model.problem)) throw new Error(lab.model.problem);
  }
  return within(lab.shadowRoot).flatMap((e) => [...e.childNodes])
    .filter((node) => node.nodeType === Node.TEXT_NODE && /NaN|undefined|Infinity/.test(node.data))
    .map((node) => node.data);
}"""


@pytest.mark.parametrize("seed", [1, 2])
def test_random_use_ends_in_the_run_that_its_timeline_gives(visit, seed):
    lab, rng, steps = Lab(visit()), random.Random(seed), 0
    for _ in range(10):
        lab.page.set_viewport_size(
            {"width": rng.randint(340, 1500), "height": rng.randint(400, 900)}
        )
        actions = [[rng.random() for _ in range(4)] for _ in range(150)]
        assert lab.page.evaluate(ACT, [actions, LESSONS]) == []

        lab.call("lab.ready.then(() => lab.model.pause())")
        result, run = lab.result(), lab.replayed()
        assert result == rlcore.result(run)
        drawn = lab.call(
            """{
              const { table, log, now } = lab.model.run;
              return [[...table.values], [...log.steps.slice(0, now.episode)]];
            }"""
        )
        assert drawn == [
            [value for row in run.learner.table.values for value in row],
            result["steps"],
        ]
        steps += run.step
    assert steps > 0
