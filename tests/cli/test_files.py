import json

import pytest

from rlcore.cli.files import MAX_BYTES, read_text

TEXTS = [
    "SG",
    "S.G",
    "S.#\r\n..G\r\n",
    "S\t.\tG\r\n",
    "“S..”,\r\n“..G”\r\n",
    "S . –1\r\n. . +1\r\n",
    "S\xa0.\xa0G",
    "S…G",
    "Salle d’été\nS..\n..G\n",
]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_short_files_are_read_in_each_common_encoding(tmp_path, encoding):
    for text in [*TEXTS, *["S . −1\n. . G", "迷路\nS.G"] * (encoding != "cp1252")]:
        (tmp_path / "map").write_bytes(text.encode(encoding))
        assert read_text(str(tmp_path / "map")) == text


def test_a_map_comes_from_a_file_or_standard_input(printed, launch, tmp_path):
    data = "S.#\r\n..G\r\n".encode("utf-16")
    (tmp_path / "my map.txt").write_bytes(data)
    from_file = printed("train", "maze", "--map", tmp_path / "my map.txt", "--json")
    piped, _ = launch("train", "maze", "--map", "-", "--json").communicate(data)

    assert json.loads(from_file) == json.loads(piped)
    assert json.loads(piped)["settings"]["map"] == "S.#/..G"


def test_a_file_that_cannot_be_used_is_named(refusal, tmp_path):
    (tmp_path / "picture").write_bytes(b"\x89PNG\r\n\x1a\n\x00\x81\x8d\x90\xff")
    for name in ("missing.txt", "picture", ""):
        line = refusal("train", "maze", "--map", tmp_path / name)
        assert line.startswith("Cannot read")
        assert (tmp_path / name).name in line


def test_too_much_input_is_refused_without_waiting_for_its_end(launch):
    process = launch("train", "maze", "--map", "-")
    process.stdin.write(b"." * (MAX_BYTES + 1))
    process.stdin.flush()

    assert process.wait(60) == 2
    assert b"1 MB" in process.stderr.read()
