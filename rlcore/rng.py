"""A Mersenne Twister (MT19937) in Python that draws the same numbers as `random.Random`.

The 624 words of state are the 32-bit lanes of one integer, so twisting and tempering a whole
block takes a few dozen big-integer operations instead of a Python loop over the words.
"""

from collections.abc import Iterator, MutableSequence, Sequence
from itertools import chain
from math import log
from operator import index, length_hint
from struct import Struct
from typing import Any, TypeVar

T = TypeVar("T")

State = tuple[int, int]
"""The lanes, and how many of their words have been handed out."""

_WORDS = 624
_REACH = 397  # each new word mixes in the word this far ahead
_RUN = _WORDS - _REACH  # so this many words can be twisted at once
_WORD_MASK = 0xFFFFFFFF
_BLOCK = Struct(f"<{_WORDS}I")
_NORMAL_RATIO = 1.7155277699214135  # 4 e^(-1/2) / sqrt(2), spelt out as exp() varies by platform


def _every_lane(word: int, lanes: int = _WORDS) -> int:
    return int.from_bytes(word.to_bytes(4, "little") * lanes, "little")


_TOP_BIT = _every_lane(0x80000000, _RUN)
_LOW_BIT = _every_lane(1, _RUN)
_MIDDLE_BITS = _every_lane(0x7FFFFFFE, _RUN)
_WHOLE_RUN = _every_lane(_WORD_MASK, _RUN)
_WHOLE_BLOCK = _every_lane(_WORD_MASK)
_TEMPER = [_every_lane(mask) for mask in (0x001FFFFF, 0x9D2C5680, 0xEFC60000, 0x00003FFF)]


def _twist(lanes: int) -> int:
    """The next block. New words are appended above the old, where later runs can read them."""
    for start in range(0, _WORDS, _RUN):
        words = lanes >> 32 * start
        following = words >> 32
        mixed = (words & _TOP_BIT | following & _MIDDLE_BITS) >> 1
        mixed ^= (following & _LOW_BIT) * 0x9908B0DF
        mixed ^= words >> 32 * _REACH & _WHOLE_RUN
        lanes |= mixed << 32 * (_WORDS + start)
    return lanes >> 32 * _WORDS & _WHOLE_BLOCK


def _temper(lanes: int) -> tuple[int, ...]:
    """The block's output words. Each mask also keeps a shift from spilling into the next lane."""
    lanes ^= lanes >> 11 & _TEMPER[0]
    lanes ^= lanes << 7 & _TEMPER[1]
    lanes ^= lanes << 15 & _TEMPER[2]
    lanes ^= lanes >> 18 & _TEMPER[3]
    return _BLOCK.unpack(lanes.to_bytes(_BLOCK.size, "little"))


def _seed_key(seed: int | str | bytes | bytearray) -> list[int]:
    """The seed as 32-bit words, lowest first, by `random.Random`'s rules."""
    if isinstance(seed, str):
        seed = seed.encode()
    if isinstance(seed, bytes | bytearray):
        from hashlib import sha512  # the page seeds with integers, and starts sooner without it

        seed = int.from_bytes(seed + sha512(seed).digest(), "big")
    number = abs(index(seed))
    count = max(1, (number.bit_length() + 31) // 32)
    return list(Struct(f"<{count}I").unpack(number.to_bytes(4 * count, "little")))


def _seeded_lanes(key: list[int]) -> int:
    """Matsumoto and Nishimura's `init_by_array`."""
    words = [19650218]
    for i in range(1, _WORDS):
        words.append((1812433253 * (words[-1] ^ words[-1] >> 30) + i) & _WORD_MASK)

    keyed_rounds = max(_WORDS, len(key))
    previous = words[0]
    for n in range(keyed_rounds + _WORDS - 1):
        i, j = 1 + n % (_WORDS - 1), n % len(key)
        factor, offset = (1664525, key[j] + j) if n < keyed_rounds else (1566083941, -i)
        mixed = (words[i] ^ (previous ^ previous >> 30) * factor) + offset
        previous = words[i] = mixed & _WORD_MASK
    words[0] = 0x80000000
    return int.from_bytes(_BLOCK.pack(*words), "little")


def to_unit(high: int, low: int) -> float:
    """The number in [0, 1) that `random()` makes of two words."""
    return ((high >> 5) * 67108864.0 + (low >> 6)) / 9007199254740992.0


class MersenneTwister:
    """Gives what `random.Random(seed)` gives, over any mix of the methods below."""

    words: Iterator[int]
    """The endless 32-bit words that every draw is made from."""

    def __init__(self, seed: int | str | bytes | bytearray = 0) -> None:
        self.setstate((_seeded_lanes(_seed_key(seed)), _WORDS))

    def getstate(self) -> State:
        return self._lanes, _WORDS - length_hint(self._unused)

    def setstate(self, state: State) -> None:
        self._lanes, used = state
        self._unused = iter(_temper(self._lanes)[used:])
        self.words = chain.from_iterable(self._blocks())

    __getstate__, __setstate__ = getstate, setstate  # so that copy and pickle work

    def _blocks(self) -> Iterator[Iterator[int]]:
        while True:
            yield self._unused
            self._lanes = _twist(self._lanes)
            self._unused = iter(_temper(self._lanes))

    def random(self) -> float:
        return to_unit(next(self.words), next(self.words))

    def getrandbits(self, k: int) -> int:
        if k < 0:
            raise ValueError("the number of bits cannot be negative")
        shifts = range(0, k, 32)
        return sum(next(self.words) >> max(0, shift + 32 - k) << shift for shift in shifts)

    def below(self, n: int) -> int:
        """A whole number from 0 to n - 1: the index that `choice` picks among n things."""
        bits = n.bit_length()
        while True:
            drawn = next(self.words) >> 32 - bits if bits <= 32 else self.getrandbits(bits)
            if drawn < n:
                return drawn

    def randrange(self, start: int, stop: int | None = None, step: int = 1) -> int:
        if stop is None and step != 1:
            raise TypeError("randrange needs a stop to go with a step")
        values = range(start) if stop is None else range(start, stop, step)
        if not values:
            raise ValueError(f"cannot draw from the empty {values}")
        return values[self.below(values.index(values[-1]) + 1)]  # len() fails on huge ranges

    def randint(self, a: int, b: int) -> int:
        return self.randrange(a, b + 1)

    def choice(self, items: Sequence[T]) -> T:
        if not len(items):
            raise IndexError("cannot choose from an empty sequence")
        return items[self.below(len(items))]

    def shuffle(self, items: MutableSequence[Any]) -> None:
        for i in range(len(items) - 1, 0, -1):
            j = self.below(i + 1)
            items[i], items[j] = items[j], items[i]

    def uniform(self, a: float, b: float) -> float:
        return a + (b - a) * self.random()

    def normalvariate(self, mu: float = 0.0, sigma: float = 1.0) -> float:
        """Kinderman and Monahan's ratio of uniforms."""
        while True:
            u, v = self.random(), 1.0 - self.random()
            z = _NORMAL_RATIO * (u - 0.5) / v
            if z * z / 4.0 <= -log(v):
                return mu + z * sigma
