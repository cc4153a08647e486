"""Whatever is wrong with a link or a file, the answer is an InputError that names the cause."""

import json
import zlib
from base64 import urlsafe_b64encode
from contextlib import suppress
from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import rlcore
from rlcore import InputError
from rlcore.sharing import SavedRun, read, reading, write_file, write_link


def eventful():
    run = rlcore.train("maze", epsilon=0.15, episodes=2)
    run.change(alpha=0.3, map="S.#/..G")
    run.move("S")
    run.advance(20)
    return SavedRun.of(run, "maze")._replace(display={"controls": "alpha"}, code="pass")


SAVED = eventful()
LINK, FILE = write_link(SAVED), write_file(SAVED)


def refusal(text):
    with pytest.raises(InputError) as raised:
        read(text)
    message = str(raised.value)
    assert "\n" not in message
    assert len(message) < 600
    return message


def unchecked(**changed):
    data = json.loads(FILE) | changed
    del data["check"]
    return json.dumps({name: value for name, value in data.items() if value is not ...})


def test_a_link_cut_anywhere_is_noticed():
    for length in range(2, len(LINK)):
        assert "cut off" in refusal(LINK[:length])


def test_a_link_with_any_character_changed_or_dropped_is_noticed():
    for at, character in enumerate(LINK):
        refusal(LINK[:at] + ("7" if character != "7" else "8") + LINK[at + 1 :])
        refusal(LINK[:at] + LINK[at + 1 :])
    assert "has been changed" in refusal(LINK.replace("0.15", "0.25"))
    assert "has been changed" in refusal(f"{LINK}&gamma=0.5")


def test_a_file_cut_anywhere_is_noticed():
    for length in range(FILE.index("version"), len(FILE) - 1):
        assert "cut off" in refusal(FILE[:length])


def test_a_newer_version_is_named_whatever_else_it_holds():
    assert "newer version" in refusal("#v=2&anything=else")
    assert "newer version" in refusal('{"format": "q-lab-run", "version": 12, "check": 1}')


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("lesson=maez", "Did you mean maze?"),
        ("lesson=maze&epsilom=1", "Did you mean epsilon?"),
        ("lesson=maze&epsilon=2", "from 0 to 1"),
        ("lesson=maze&epsilon=0&epsilon=1", "twice"),
        ("lesson=maze&map=SXG", '"X" is not a tile'),
        ("lesson=line&map=S.G", "does not apply"),
        ("v=x&check=00000000", "not a format version"),
        ("lesson=maze&step=-1", "step must be a whole number"),
        ("lesson=maze&step=1e16", "step must be a whole number"),
        ("lesson=maze&trained=1e9", "trained must be a whole number"),
        ("lesson=maze&step=5&end=4", "ends at step 4"),
        ("lesson=maze&at9=alpha:0&step=5", "speaks of step 9"),
        ("lesson=maze&at3=alpha:0&at2=alpha:1&step=5", "out of order"),
        ("lesson=maze&at3=moves:NN&at4=alpha:1&step=9", "out of order"),
        ("lesson=maze&at3=alpha:7&step=5", "at step 3: alpha must be"),
        ("lesson=maze&at0=alpha:1", "cannot be at step 0"),
        ("lesson=maze&at3=&step=5", "sets nothing"),
        ("lesson=maze&at3=seed:1&step=5", "seed cannot change"),
        ("lesson=maze&at3=x9y0:.&step=5", "off the map"),
        ("lesson=maze&at3=x1y1:.&step=5", "no start"),
        ("lesson=line&at3=moves:N&step=5", 'no move "N" at step 3'),
        ("lesson=bias&at0=moves:WE&step=5", 'no move "E" at step 1'),
        ("lesson=maze&code=!!", "code in this link is damaged"),
    ],
)
def test_a_bad_link_names_its_fault(link, cause):
    assert cause in refusal(link)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" ", "empty"),
        ("S..G\n....", "not a saved Q-Lab run"),
        ("[1]", "not a saved Q-Lab run"),
        ("[" * 200_000, "not a saved Q-Lab run"),
        (FILE.replace('"maze",', '"maze"'), "damaged at line 5"),
        (FILE.replace("0.15", "0.16"), "damaged or changed"),
        (unchecked(version=...), "not a format version"),
        (unchecked(changes=...), '"changes" is missing'),
        (unchecked(step=True), '"step" must be a whole number'),
        (unchecked(stepp=1), "Did you mean step?"),
        (unchecked(changes=[4]), "each change must be an object"),
        (unchecked(display={"controls": 3}), '"controls" must be text'),
        (unchecked(settings={"alpha": None}), "alpha must be"),
        (unchecked(code="#" * 100_001), "limit of 100,000 characters"),
        (unchecked(changes=[0] * 100_001), "limit of 100,000"),
        (FILE + " " * 10_000_000, "limit of 10 MB"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_file_names_its_fault(text, cause):
    assert cause in refusal(text)


def test_packed_text_is_not_unpacked_past_its_limit():
    bomb = urlsafe_b64encode(zlib.compress(bytes(20_000_000), 9, -15)).decode()
    assert "far over its limit" in refusal(f"lesson=maze&code={bomb}")


def test_what_could_not_be_opened_is_not_written():
    for write in write_link, write_file:
        with pytest.raises(InputError, match="limit of 100,000 characters"):
            write(SAVED._replace(code="#" * 100_001))


def test_reading_an_endless_link_reports_progress():
    progress = list(islice(reading(f"lesson=bias&at{10**12}=moves:W&step={10**13}"), 5))
    assert progress == sorted(set(progress))
    assert len(progress) == 5


scalars = st.none() | st.booleans() | st.integers(-2, 300) | st.floats() | st.text(max_size=4)
names = st.sampled_from(["step", "set", "move", "alpha", "map", "world", "wind", "order", "theme"])
junk = st.recursive(scalars, lambda inner: st.lists(inner) | st.dictionaries(names, inner))


@settings(max_examples=300)
@given(st.sampled_from(list(json.loads(FILE))), junk)
def test_a_file_that_opens_can_be_replayed(field, value):
    with suppress(InputError):
        saved = read(unchecked(**{field: value}))
        assert saved.replay().step == saved.step


@pytest.mark.parametrize("write", [write_link, write_file])
def test_a_run_that_could_not_be_opened_again_is_not_written(write):
    run = rlcore.start("maze", world=rlcore.start("lake").world)
    with pytest.raises(InputError, match="made in Python"):
        write(SavedRun.of(run, "maze"))
