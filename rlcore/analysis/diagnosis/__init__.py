"""Why isn't it learning? Plain answers from the evidence in a run, each with a cure to try."""

from rlcore.analysis.diagnosis.advice import Diagnosis
from rlcore.analysis.diagnosis.barriers import barrier
from rlcore.analysis.diagnosis.evidence import Evidence
from rlcore.analysis.diagnosis.extremes import crawling, frozen, restless
from rlcore.analysis.diagnosis.motives import lesser_prize, motive
from rlcore.analysis.diagnosis.noise import drowned, jumpy_estimate
from rlcore.analysis.diagnosis.search import failed_search, settled_early
from rlcore.analysis.jobs import Job, part
from rlcore.analysis.routes import fewest_steps
from rlcore.learning.run import Run
from rlcore.worlds.world import World


def diagnose(run: Run) -> Job[list[Diagnosis]]:
    """Most important first. The run is read at once, so it may move on while the job is done."""
    return part(_diagnose(Evidence(run)), 0, 0)


def _diagnose(evidence: Evidence) -> Job[list[Diagnosis]]:
    if isinstance(evidence.settings.world, World):  # its map and rewards are not the settings'
        return []
    if evidence.settings.world == "bandit":
        return jumpy_estimate(evidence)
    if evidence.settings.world == "bias" or not evidence.prizes:  # there is no journey to make
        return []
    shortest = yield from fewest_steps(evidence.world)
    if shortest is None or shortest > (evidence.settings.max_steps or shortest):
        return [(yield from barrier(evidence, shortest))]
    if not evidence.seasoned:
        return []

    # The deepest cause comes first: looking harder is no cure if the goal is not worth finding.
    if not evidence.thriving(shortest):
        if extreme := frozen(evidence):
            return [extreme]
        for check in (motive, failed_search, drowned, settled_early):
            if found := (yield from check(evidence, shortest)):
                return found
        if extreme := crawling(evidence) or restless(evidence):
            return [extreme]
    return (yield from lesser_prize(evidence))
