"""α is so low, or ε so high, that finding the goal teaches the robot little."""

from rlcore.analysis.diagnosis.advice import LOWER_EPSILON, RAISE_ALPHA, Diagnosis, cure
from rlcore.analysis.diagnosis.evidence import MANY_TRIES, Evidence
from rlcore.learning.settings import ALGORITHMS

_FROZEN = 1e-6  # α
_RESTLESS = 0.5  # ε


def frozen(evidence: Evidence) -> Diagnosis | None:
    if evidence.alpha > _FROZEN:
        return None
    if evidence.start_value and not (evidence.starved or evidence.slow_and_lost):
        return None
    return _low_alpha(evidence, "stay as they are, whatever it finds")


def crawling(evidence: Evidence) -> Diagnosis | None:
    """Only slips and noise are a reason to learn slowly."""
    if not (evidence.slow_and_lost and evidence.start_value) or evidence.settings.noise:
        return None
    if evidence.at_this_pace < MANY_TRIES:
        return None
    return _low_alpha(evidence, "change so slowly that its arrows still do not lead there")


def _low_alpha(evidence: Evidence, effect: str) -> Diagnosis:
    settings = evidence.settings
    rate = f"α = {settings.alpha:g}" if settings.alpha == evidence.alpha else "α faded away"
    return Diagnosis(
        code="zero-alpha",
        message=f"{evidence.record} With {rate}, its values {effect}.",
        cure=cure(settings, RAISE_ALPHA),
    )


def restless(evidence: Evidence) -> Diagnosis | None:
    """Q-learning can learn the best route from random moves, but the SARSAs cannot."""
    settings, recent = evidence.settings, evidence.recent
    if not evidence.on_policy or settings.epsilon_decay != 1 or evidence.epsilon <= _RESTLESS:
        return None
    if recent.episodes < MANY_TRIES or recent.rate >= 0.25:
        return None
    return Diagnosis(
        code="too-random",
        message=f"{evidence.record} With ε = {evidence.epsilon:g}, most of its moves are random, "
        f"and {ALGORITHMS[settings.algorithm]} learns what that stumbling is worth, not the best "
        "route.",
        cure=cure(settings, LOWER_EPSILON),
    )
