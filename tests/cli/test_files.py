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


@pytest.mark.parametrize("rows", ["S.#/..G", "s.#/..g", "S . # / . . G", "Room\nS.#\n..G"])
def test_rows_may_be_typed_in_place_of_a_file(printed, rows):
    result = json.loads(printed("train", "maze", "--episodes=0", "--json", "--map", rows))
    assert result["settings"]["map"] == "S.#/..G"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("S.X/..G", "Row 1, column 3"),
        ("...G", "no start"),
        ("", "no map"),
        ("sg.csv", 'Cannot read "sg.csv"'),
    ],
)
def test_a_mistake_in_typed_rows_is_told_from_a_missing_file(refusal, typed, cause):
    assert cause in refusal("train", "maze", "--map", typed)


@pytest.mark.parametrize(
    "command",
    [
        *(f"train maze --{flag}" for flag in ("save", "csv", "q-csv", "script")),
        "replay lesson=maze --save",
        "compare maze --seeds=1 --episodes=1 --cores=1 --csv",
    ],
)
def test_a_file_is_replaced_only_by_force(printed, refusal, tmp_path, command):
    mine = tmp_path / "mine"
    mine.write_bytes(b"homework")
    assert "--force" in refusal(*command.split(), mine)
    assert mine.read_bytes() == b"homework"
    printed(*command.split(), mine, "--force")
    assert b"homework" not in mine.read_bytes()


def test_a_file_stays_whole_if_its_replacement_cannot_be_written(launch, tmp_path):
    resource = pytest.importorskip("resource")
    (mine := tmp_path / "mine").write_bytes(b"homework")

    def leave_little_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    process = launch("train", "maze", "--csv", mine, "--force", preexec_fn=leave_little_room)
    assert process.communicate()[1].startswith(b"Cannot write")
    assert (list(tmp_path.iterdir()), mine.read_bytes()) == ([mine], b"homework")


def test_a_file_is_replaced_in_a_folder_that_takes_no_new_ones(printed, tmp_path, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "Permission denied")

    (mine := tmp_path / "mine").write_bytes(b"homework")
    monkeypatch.setattr("os.mkdir", refuse)  # chmod would not stop root
    printed("train", "maze", "--csv", mine, "--force")
    assert mine.read_text().startswith("episode,steps")


def test_a_script_that_cannot_be_made_is_refused_before_training(refusal, tmp_path):
    words = "train", "bias", "--episodes=10000000", "--csv", tmp_path / "csv"
    assert "A script can be made only" in refusal(*words, "--script", tmp_path / "script")
    assert list(tmp_path.iterdir()) == []
