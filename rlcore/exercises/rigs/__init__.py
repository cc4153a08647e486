"""For each exercise, how to train with the learner's code on a lesson's settings, and watch it."""

from rlcore.exercises.rigs.lake import LakeRig
from rlcore.exercises.rigs.line import LineRig
from rlcore.exercises.rigs.maze import MazeRig
from rlcore.exercises.rigs.rig import Rig

RIGS: dict[str, type[Rig]] = {"code-maze": MazeRig, "code-lake": LakeRig, "code-line": LineRig}
