"""A run as a short Python program that needs only the standard library.

script.txt is that program for every kind of run at once. A line that ends in `#: slip !keys` is
kept only if the run has slip and no keys, so each learner gets just the lines that matter.
"""

import json
from pathlib import Path
from string import Template

from rlcore.errors import InputError
from rlcore.learning.run import LONGEST_EPISODE, Run, check_run
from rlcore.learning.settings import ALGORITHMS, EPISODES, WALKED
from rlcore.worlds.tiles import CLIFF, HOLE, aligned, exit_reward


def standalone_script(run: Run, episodes: int = 300) -> str:
    """It trains up to the run's present step or, if the run has not begun, for `episodes`."""
    check_run(run)
    settings, world = run.origin, run.world
    if settings.world not in WALKED:
        raise InputError("A script can be made only for a world with a map, a line or a corridor.")
    if run.applied:
        raise InputError(
            "A script needs fixed settings, but this run was changed or steered by hand after "
            f"step {run.changes[0].step:,}. Reset it and train again, then save the script."
        )
    rows = [world.tiles[at : at + world.width] for at in range(0, len(world.tiles), world.width)]
    values = vars(settings) | {
        "name": ALGORITHMS[settings.algorithm],
        "map": "\n".join(aligned(rows)),
        "order": json.dumps("".join(world.actions[0])),
        "wind": [*world.wind, *[0] * (world.width - len(world.wind))],
        "episodes": run.episode if run.step else EPISODES.read(episodes),
        "steps": run.step,
        "longest": f"{LONGEST_EPISODE:_}",
    }
    facts = {name if there else f"!{name}" for name, there in _features(run).items()}
    source = Path(__file__).with_suffix(".txt").read_text(encoding="utf-8")
    lines = (line.partition("#:") for line in source.splitlines())
    kept = [code.rstrip() for code, _, needs in lines if facts.issuperset(needs.split())]
    return Template("\n".join(kept) + "\n").substitute(values)


def _features(run: Run) -> dict[str, object]:
    settings, world = run.origin, run.world
    return {
        "q": settings.algorithm == "q-learning",
        "sarsa": settings.algorithm == "sarsa",
        "expected": settings.algorithm == "expected-sarsa",
        "double": settings.algorithm == "double-q",
        "planning": settings.planning,
        "averages": settings.algorithm == "expected-sarsa"
        or (settings.algorithm == "sarsa" and settings.planning),
        "ties": settings.ties == "random",
        "cap": settings.max_steps,
        "epsilon-decay": settings.epsilon_decay != 1,
        "alpha-decay": settings.alpha_decay != 1,
        "slip": settings.slip,
        "noise": settings.noise,
        "wind": any(world.wind),
        "keys": world.keys,
        "starts": len(world.starts) > 1,
        "holes": HOLE in world.tile_set,
        "cliffs": CLIFF in world.tile_set,
        "exits": any(exit_reward(tile) is not None for tile in world.tile_set),
        "begun": run.step,
        "midway": run.step > run.learner.episode_began,
    }
