"""A run as the part of an address that follows the #.

People write plain links: `lesson=maze&epsilon=0.1`, over the lesson's defaults of the day. We write
sealed ones, which begin with the format version, end with a checksum, and never change meaning.
"""

import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Iterable
from urllib.parse import quote, unquote
from zlib import compress, crc32, decompressobj
from zlib import error as ZlibError  # noqa: N812

from rlcore.analysis.jobs import Job, finish
from rlcore.errors import InputError
from rlcore.lessons import course, load_lesson
from rlcore.sharing.baselines import differences, over_baseline
from rlcore.sharing.checking import TimelineBuilder, check_savable, check_size, checked
from rlcore.sharing.saved import (
    DISPLAY,
    MAX_CODE,
    TRAINED,
    VERSION,
    SavedRun,
    check_length,
    check_version,
    read_step,
)
from rlcore.sharing.stamps import STAMP, Pair, read_stamp, spelt, unspelt, writing_stamps
from rlcore.typed import quoted

TOO_LONG = "too-long"
"""Marks an address that had no room for its run, so that a copy of it is not taken for that run."""

_LONGEST_PLAIN_MAP = 500
_RAW_DEFLATE = -15
_MOST_UNPACKED = 4 * MAX_CODE + 1  # bytes: too many for any code or map that is within its limit


def write_link(saved: SavedRun) -> str:
    """The text to put after the page's address and a #."""
    return finish(writing_link(saved))


def writing_link(saved: SavedRun) -> Job[str]:
    check_savable(saved)
    settings = differences(saved.lesson, saved.timeline.settings, saved.episodes)
    if grid := settings.pop("map", None):
        # A maze that the learner is meant to feel their way through must not show in the address.
        secret = "fog" in load_lesson(saved.lesson).lab["layers"]
        packs = secret or len(grid) > _LONGEST_PLAIN_MAP
        settings |= {"packed-map": _packed(grid)} if packs else {"map": spelt(grid)}
    end = saved.end if saved.end > saved.step else 0
    counts = {"step": saved.step, "end": end, "trained": saved.trained}
    pairs = [
        ("v", str(VERSION)),
        ("lesson", saved.lesson),
        *settings.items(),
        *(yield from writing_stamps(saved.timeline)),
        *((name, str(count)) for name, count in counts.items() if count),
        *saved.display.items(),
        *([] if saved.code is None else [("code", _packed(saved.code))]),
    ]
    pairs.append(("check", _checksum(pairs)))
    return check_length("run", "&".join(f"{name}={quote(text, '/,:+')}" for name, text in pairs))


def reading_link(link: str) -> Job[SavedRun]:
    """Takes a whole address, or only what follows its #."""
    pairs = _pairs(check_length("link", link))
    sealed = any(name in ("v", "check") for name, _ in pairs)
    if sealed:
        pairs = _unsealed(pairs)
    stamps = [(name, text) for name, text in pairs if re.fullmatch(STAMP, name)]
    check_size(len(stamps))
    given = _once_each(pair for pair in pairs if not re.fullmatch(STAMP, pair[0]))
    if TOO_LONG in given:
        raise InputError("This run was too long for an address. Ask for it as a file.")

    lesson = load_lesson(given.pop("lesson")) if "lesson" in given else course()[0]
    display = {name: given.pop(name) for name in list(given) if name in DISPLAY}
    code = _unpacked("code", given.pop("code")) if "code" in given else None
    step = read_step(given.pop("step", 0))
    end = read_step(given.pop("end", step), "end")
    trained = TRAINED.read(given.pop("trained", 0))
    if sealed and "map" in given:
        given["map"] = unspelt(given["map"])
    if "packed-map" in given:
        given["map"] = _unpacked("map", given.pop("packed-map"))
    if sealed:
        origin, episodes = over_baseline(lesson.id, given)
    else:
        run, episodes = lesson.start(given)
        origin = run.origin

    builder = TimelineBuilder(origin)
    for done, stamp in enumerate(stamps):
        read_stamp(builder, *stamp)
        yield done / len(stamps)
    saved = SavedRun(lesson.id, builder.timeline, episodes, step, end, trained, display, code)
    return (yield from checked(saved))


def _pairs(link: str) -> list[Pair]:
    """A plus stays a plus, since in a map it begins an exit."""
    fragment = re.sub(r"\A(?:\w+:[^#]*+|[^#=?]*+(?:\?[^#]*+)?)#", "", link.strip())
    parts = (part.partition("=") for part in fragment.replace("&amp;", "&").split("&") if part)
    return [(unquote(name).strip().lower(), unquote(text)) for name, _, text in parts]


def _unsealed(pairs: list[Pair]) -> list[Pair]:
    """The pairs that the checksum vouches for, and any display options added after it."""
    pairs = [("".join(name.split()), "".join(text.split())) for name, text in pairs]  # mail wraps
    names = [name for name, _ in pairs]
    if names[0] == "v" and pairs[0][1]:
        check_version("link", pairs[0][1])
    at = names.index("check") if "check" in names else len(pairs)
    if at == len(pairs) or len(pairs[at][1]) < len(_checksum([])):
        raise InputError(
            "This link is cut off: its end is missing. Copy all of it, or ask for it again."
        )
    added = pairs[at + 1 :]
    # The sentence that a link stood in may have left its punctuation on the end.
    agrees = pairs[at][1].rstrip(".,;:!?)]>\"'") == _checksum(pairs[:at])
    if names[0] != "v" or not agrees or any(name not in DISPLAY for name, _ in added):
        raise InputError(
            "This link has been changed since it was made, so it would not give the same run. "
            "Ask for it again or, if you changed it on purpose, delete its v and check."
        )
    return [pair for pair in pairs[1:at] if pair[0] not in dict(added)] + added


def _once_each(pairs: Iterable[Pair]) -> dict[str, str]:
    given: dict[str, str] = {}
    for name, text in pairs:
        if given.setdefault(name.replace("_", "-"), text) != text:
            raise InputError(f"This link gives {quoted(name)} twice, with different values.")
    return given


def _checksum(pairs: list[Pair]) -> str:
    """Of the decoded text, since programs that pass a link on may escape more of it."""
    text = "&".join(f"{name}={text}" for name, text in pairs)
    return f"{crc32(text.encode(errors='replace')):08x}"


def _packed(text: str) -> str:
    deflated = compress(text.encode(errors="replace"), 9, _RAW_DEFLATE)
    return urlsafe_b64encode(deflated).decode().rstrip("=")


def _unpacked(what: str, packed: str) -> str:
    inflater = decompressobj(_RAW_DEFLATE)
    try:
        data = inflater.decompress(urlsafe_b64decode(packed + "=="), _MOST_UNPACKED)
        if inflater.eof:
            return data.decode()
    except (ValueError, ZlibError):
        pass
    raise InputError(f"The {what} in this link is damaged, or far over its limit.")
