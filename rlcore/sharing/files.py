"""A run as a JSON file."""

import json
from collections.abc import Mapping
from typing import Any
from zlib import crc32

from rlcore.analysis.jobs import Job, finish, mapped, part
from rlcore.errors import InputError
from rlcore.learning.settings import EPISODES, unknown
from rlcore.lessons import load_lesson
from rlcore.sharing.baselines import over_baseline
from rlcore.sharing.checking import TimelineBuilder, check_savable, check_size, checked
from rlcore.sharing.saved import (
    DISPLAY,
    TRAINED,
    VERSION,
    SavedRun,
    check_length,
    check_version,
    read_step,
    timeline_json,
)

FORMAT = "q-lab-run"

_REQUIRED = {"lesson": str, "episodes": int, "step": int, "settings": dict, "changes": list}
_OPTIONAL = {"end": int, "trained": int, "display": dict, "code": str}
_KINDS = {str: "text", int: "a whole number", dict: "an object", list: "a list"}


def write_file(saved: SavedRun) -> str:
    return finish(writing_file(saved))


def writing_file(saved: SavedRun) -> Job[str]:
    check_savable(saved)
    optional = {"trained": saved.trained, "display": dict(saved.display)}
    data: dict[str, Any] = {
        "format": FORMAT,
        "version": VERSION,
        "lesson": saved.lesson,
        "episodes": saved.episodes,
        "step": saved.step,
        "end": saved.end,
        **(yield from part(timeline_json(saved.timeline), 0, 0.5)),
        **{name: value for name, value in optional.items() if value},
        **({} if saved.code is None else {"code": saved.code}),
    }
    data["check"] = _checksum(data)
    data["changes"] = yield from part(mapped(json.dumps, data["changes"], 200), 0.5, 1)
    fields = ",\n".join(f'  "{name}": {_laid_out(value)}' for name, value in data.items())
    return check_length("run", f"{{\n{fields}\n}}\n")


def reading_file(text: str) -> Job[SavedRun]:
    data = _parse(check_length("file", text))
    check_version("file", data.get("version", ""))
    if "check" in data and data.pop("check") != _checksum(data):
        raise InputError(
            "This file has been damaged or changed since it was saved, so it would not give the "
            'same run. If you changed it on purpose, delete its "check".'
        )
    del data["format"], data["version"]
    _check_fields(data, _REQUIRED, _OPTIONAL)
    display = data.get("display", {})
    _check_fields(display, {}, dict.fromkeys(DISPLAY, str))
    check_size(len(data["changes"]))

    lesson = load_lesson(data["lesson"]).id
    builder = TimelineBuilder(over_baseline(lesson, data["settings"])[0])
    for done, change in enumerate(data["changes"]):
        if isinstance(change, dict) and "move" in change:
            _check_fields(change, {"step": int, "move": str}, {})
            builder.move(read_step(change["step"]), change["move"])
        else:
            _check_fields(change, {"step": int, "set": dict}, {})
            builder.change(read_step(change["step"]), change["set"])
        yield done / len(data["changes"])
    saved = SavedRun(
        lesson,
        builder.timeline,
        EPISODES.read(data["episodes"]),
        read_step(data["step"]),
        read_step(data.get("end", data["step"]), "end"),
        TRAINED.read(data.get("trained", 0)),
        display,
        data.get("code"),
    )
    return (yield from checked(saved))


def _laid_out(value: object) -> str:
    """One setting or change to a line, which reads and compares well. A list is of JSON already."""
    if isinstance(value, dict):
        lines, brackets = [json.dumps({name: v})[1:-1] for name, v in value.items()], "{}"
    elif isinstance(value, list) and value:
        lines, brackets = value, "[]"
    else:
        return json.dumps(value)
    return f"{brackets[0]}\n    " + ",\n    ".join(lines) + f"\n  {brackets[1]}"


def _checksum(data: Mapping[str, object]) -> str:
    """Of the content alone, so that a file survives being laid out afresh."""
    return f"{crc32(json.dumps(data, sort_keys=True, separators=(',', ':')).encode()):08x}"


def _parse(text: str) -> dict[str, Any]:
    text = text.removeprefix("\ufeff").strip()
    if not text:
        raise InputError("This file is empty.")
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        if FORMAT in text and not (text.endswith("}") and '"check"' in text):
            raise InputError("This file is cut off: its end is missing.") from None
        if FORMAT in text:
            raise InputError(
                f"This file is damaged at line {error.lineno:,}, column {error.colno:,}."
            ) from None
        data = None
    except (RecursionError, ValueError):  # nested too deeply, or a number of thousands of digits
        data = None
    if not (isinstance(data, dict) and data.get("format") == FORMAT):
        raise InputError(
            "This is not a saved Q-Lab run: use a link, or a .json file from Save run."
        )
    return data


def _check_fields(data: Any, required: Mapping[str, type], optional: Mapping[str, type]) -> None:
    if not isinstance(data, dict):
        raise InputError("This file is damaged: each change must be an object.")
    kinds = {**required, **optional}
    for name, value in data.items():
        if name not in kinds:
            raise InputError(f"This file is damaged. {unknown('field', name, list(kinds))}")
        if type(value) is not kinds[name]:
            raise InputError(f'This file is damaged: "{name}" must be {_KINDS[kinds[name]]}.')
    if missing := [name for name in required if name not in data]:
        raise InputError(f'This file is damaged: "{missing[0]}" is missing.')
