"""Dyna-Q's model of the world (Sutton and Barto 2018, section 8.2)."""

from rlcore.rng import MersenneTwister

Memory = tuple[int, float, int, bool]
"""An action, its reward, the state where it led, and whether it ended the episode."""


class Model:
    """What each tried move did last time. States and actions keep the order first tried."""

    def __init__(self) -> None:
        self._states: list[int] = []
        self._memories: dict[int, list[Memory]] = {}

    def remember(self, state: int, memory: Memory) -> None:
        if state not in self._memories:
            self._states.append(state)
            self._memories[state] = []
        memories = self._memories[state]
        for index, earlier in enumerate(memories):
            if earlier[0] == memory[0]:
                memories[index] = memory
                return
        memories.append(memory)

    def recall(self, rng: MersenneTwister) -> tuple[int, Memory]:
        """A random visited state, and a random action that was tried there."""
        state = self._states[rng.below(len(self._states))]
        memories = self._memories[state]
        return state, memories[rng.below(len(memories))]
