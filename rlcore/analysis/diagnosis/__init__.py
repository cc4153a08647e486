"""Why isn't it learning? Plain answers from the evidence in a run, each with a cure to try."""

from rlcore.analysis.diagnosis.advice import Diagnosis
from rlcore.analysis.diagnosis.barriers import barrier
from rlcore.analysis.diagnosis.evidence import Evidence
from rlcore.analysis.diagnosis.motives import motive
from rlcore.analysis.diagnosis.noise import noisy_alpha
from rlcore.analysis.diagnosis.search import failed_search
from rlcore.analysis.jobs import Job, part
from rlcore.analysis.routes import fewest_steps
from rlcore.learning.run import Run


def diagnose(run: Run) -> Job[list[Diagnosis]]:
    """Most important first. The run is read at once, so it may move on while the job is done."""
    return part(_diagnose(Evidence(run)), 0, 0)


def _diagnose(evidence: Evidence) -> Job[list[Diagnosis]]:
    if not evidence.prizes:  # there is nothing to succeed at
        return []
    shortest = yield from fewest_steps(evidence.world)
    if shortest is None or shortest > (evidence.settings.max_steps or shortest):
        return [(yield from barrier(evidence, shortest))]
    if not evidence.seasoned:
        return []
    searching = []
    if evidence.settings.world not in ("bandit", "bias"):  # these have no journey to make
        # Looking harder is no cure if the star is not worth finding, so a motive comes alone.
        if found := (yield from motive(evidence, shortest)):
            return [found]
        searching = yield from failed_search(evidence, shortest)
    noisy = yield from noisy_alpha(evidence, shortest)
    return [*searching, *filter(None, [noisy])]
