"""The set-ups being compared, and their names."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from rlcore.errors import InputError, check_type
from rlcore.learning.settings import ALGORITHMS, SETTINGS, Settings, python_name

LETTERS = "ABCD"
LONGEST_LABEL = 60

Wish = tuple[str, Mapping[str, object]]
"""A variant as it is asked for: a label, which may be empty, and the settings that it changes."""


class Variant(NamedTuple):
    label: str
    settings: Settings


def wishes_in(variants: Any) -> list[Wish]:
    """The Python API's `variants`, which lists each one's settings or maps labels to them."""
    check_type("variants", variants, Iterable, "a list of each variant's settings")
    if isinstance(variants, Mapping):
        return list(variants.items())
    return [("", changes) for changes in variants]


def read_variants(base: Settings, wishes: Sequence[Wish]) -> list[Variant]:
    if not all(isinstance(given, Mapping) for _, given in wishes):
        raise InputError("Give each variant's settings by name: [{'alpha': 0.1}, {'alpha': 0.5}].")
    if not 2 <= len(wishes) <= len(LETTERS):
        raise InputError(f"A comparison takes 2 to {len(LETTERS)} variants, not {len(wishes):,}.")
    lettered = zip(LETTERS, wishes, strict=False)
    variants = [_read(letter, base, *wish) for letter, wish in lettered]
    everyone = [base, *(variant.settings for variant in variants)]
    varied = [name for name in SETTINGS if len({getattr(one, name) for one in everyone}) > 1]
    labels = []
    for letter, (label, settings), (_, given) in zip(LETTERS, variants, wishes, strict=False):
        own = [name for name in map(python_name, given) if name in varied]
        labels.append(label or ", ".join(_describe(settings, own, letter)) or "Unchanged")
    return [
        Variant(f"{label} ({letter})" if labels.count(label) > 1 else label, variant.settings)
        for letter, label, variant in zip(LETTERS, labels, variants, strict=False)
    ]


def _read(letter: str, base: Settings, label: str, given: Mapping[str, object]) -> Variant:
    label = " ".join(str(label).split())
    try:
        if len(label) > LONGEST_LABEL:
            raise InputError(f"its label is over the limit of {LONGEST_LABEL} characters.")
        if "episodes" in map(python_name, given):
            raise InputError("episodes is the same for every variant, so give it once for all.")
        return Variant(label, base.updated(given))
    except InputError as problem:
        raise InputError(f"Variant {letter}: {problem}") from None


def _describe(settings: Settings, names: list[str], letter: str) -> Iterator[str]:
    for name in names:
        setting, value = SETTINGS[name], getattr(settings, name)
        if name == "algorithm":
            yield ALGORITHMS[value]
        else:
            yield f"{setting.label} {letter if name == 'map' else setting.kind.write(value)}"
