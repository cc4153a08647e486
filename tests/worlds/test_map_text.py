"""Maps as people write them: each reads as meant, or is refused with its cause."""

import pytest

from rlcore.worlds.map_text import MAX_TEXT, read_map
from worlds.spellings import refusal

MAZE = "#######/#S..#.#/#.#.#.#/#.#...#/#...#G#/#######"
LAKE = "S.../.H.H/...H/H..G"
RISK = "...+1/.#.-1/S..."
ROOM = "S../.#./..G"

MAZE_LINES = MAZE.replace("/", "\n")
BLANK_MAZE = MAZE_LINES.replace(".", " ")
LAKE_LINES = "SFFF\nFHFH\nFFFH\nHFFG"
SHEET = "\n".join(",".join(row).replace(".", "") for row in MAZE.split("/"))


def reads(text, expected):
    assert str(read_map(text)) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (MAZE_LINES, MAZE),
        (BLANK_MAZE, MAZE),
        (BLANK_MAZE.replace("\n", "  \n") + "  ", MAZE),
        (BLANK_MAZE.replace("\n", "\n    "), MAZE),
        (BLANK_MAZE.replace("\n", "\n\n"), MAZE),
        ("\ufeff" + MAZE_LINES.lower().replace("\n", "\r\n"), MAZE),
        ("S..\r.#.\r..G\r", ROOM),
        ("S..\u2028.#.\x85..G", ROOM),
        ("S..\n\n.#.\n\n..G", ROOM),
        ("  S..\n   .#.  \n..G", ROOM),
        ("\tS..\n\t\t.#.\n\t..G", ROOM),
        ("S  \n # \n  G", ROOM),
        ("S\n #\n  G", ROOM),
        ("S  \n   \n  G", "S../.../..G"),
        ("S. \n # \n..G", ROOM),
        ("S . .\n. # .\n. . G", ROOM),
        ("S . .\n    . # .\n    . . G", ROOM),
        (" .  .  .  +1\n .  #  .  -1\n S  .  .   .", RISK),
        (". . . +1 / . # . -1 / S . . .", RISK),
        ("S.. / .#. / ..G", ROOM),
        ("S../.#./..G/", ROOM),
        ("S  / # /  G", ROOM),
        (r"S..\n.#.\n..G", ROOM),
        ("SFFF FHFH FFFH HFFG", LAKE),
        ("SFFF, FHFH, FFFH, HFFG", LAKE),
        ("S..;.#.;..G", ROOM),
        ("S G", "SG"),
        ("S   G", "S...G"),
        ("S#G  ", "S#G"),
        ("S\n.\nG", "S/./G"),
        ("sk1d1k2d2g", "SKDK2D2G"),
        ("S+1.-0.50.+1e2+0,5-.5", "S+1.-0.5.+100+0.5-0.5"),
        ("S.#.\n..#G", "S.#./..#G"),
        ("S.S\n\nG.G", "S.S/G.G"),
    ],
)
def test_typed(text, expected):
    reads(text, expected)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('MAZE = [\n    "S..",\n    ".#.",\n    "..G",\n]', ROOM),
        ("room: list[str] = ('S..', '.#.', '..G')", ROOM),
        ('"S..",\n".#.",\n"..G",', ROOM),
        ('    "S..",\n    ".#.",\n    "..G",\n]', ROOM),
        ('"S..", ".#.", "..G"', ROOM),
        ('# it\'s "my" maze\nM = [  # rows\n "S..",  # 0\n# "###",\n ".#.", #1\n "..G"]', ROOM),
        ('["S  ", " # ", "  G"]', ROOM),
        ('[" S ", " G ", "   "]', ".S./.G./..."),
        ('[["S", ".", "."], [".", "#", "."], [".", ".", "G"]]', ROOM),
        ('[["S", " ", ""], ["", "#", " "], [" ", " ", "G"]]', ROOM),
        ("[['.', '.', '.', +1], ['.', '#', '.', -1], ['S', '.', '.', '.']]", RISK),
        ("(('.', '.', '.', 1), ('.', '#', '.', -1.0), ('S', '.', '.', '.'))", RISK),
        ("[[S, ., .], [., #, .], [., ., G]]", ROOM),
        ("[# # #]\n[S . G]", "###/S.G"),
        ("{S.., .#., ..G}", ROOM),
        ("(S, ., .),\n(., #, .),\n(., ., G)", ROOM),
        ('map:\n  - "S.."\n  - ".#."\n  - "..G"', ROOM),
        ('map:\n  - "S.."\n  - ".#."\n  - "..G"\nid: 3', ROOM),
        ('M = ["S..", ".#.", "..G"]\nprint("say \\"hi\\"")', ROOM),
        ('Try it (the pupils\' map): ["S..", ".#.", "..G"]', ROOM),
        ('[list("S.."), list(".#."), list("..G")]', ROOM),
        ('grid = [list(row) for row in ["S..", ".#.", "..G"]]', ROOM),
        ('[["S", ".", "G"]]', "S.G"),
        ('["S", ".", "G"]', "S/./G"),
        (f'MAZE = """\n{MAZE_LINES}\n""".strip().splitlines()', MAZE),
        (f"MAZE = '''\\\n{BLANK_MAZE}'''", MAZE),
        ('def room():\n    """Make it."""\n    return """S..\n    .#.\n    ..G\n    """', ROOM),
        ('room = ("S..\\n"\n        ".#.\\n"\n        "..G\\n")', ROOM),
        ('let room = "S..\\n" +\n  ".#.\\n" +\n  "..G";', ROOM),
        ("const room = `\nS..\n.#.\n..G\n`;", ROOM),
        ('gym.make("FrozenLake-v1", desc=["SFFF", "FHFH", "FFFH", "HFFG"], map_name="4x4")', LAKE),
        ('ACTIONS = "NSEW"\nM = ["S..", ".#.", "..G"]\nstart = find(M, "S")\nq[0] = 1', ROOM),
        (">>> m = ['S..',\n...      '.#.',\n...      '..G']\n>>> m\n['S..', '.#.', '..G']", ROOM),
        ("[['S' '.' '.']\n ['.' '#' '.']\n ['.' '.' 'G']]", ROOM),
        ("array([[b'S', b'F'],\n       [b'H', b'G']], dtype='|S1')", "S./HG"),
        ('{"name": "Hedges", "map": ["S..", ".#.", "..G"], "slip": 0.2}', ROOM),
        ('{"map": "S..\\/.#.\\/..G"}', ROOM),
    ],
)
def test_source_code(text, expected):
    reads(text, expected)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Check this:\n```text\nS..\n.#.\n..G\n```\nsgd?", ROOM),
        ("```S..\n.#.\n..G```", ROOM),
        ("```sfff\nfhfh\nfffh\nhffg```", LAKE),
        ("~~~python\nm = ['S..', '.#.', '..G']\n~~~", ROOM),
        ("Run\n```\npip install x\n```\non\n```csv\nS,.,.\n.,#,.\n.,.,G\n```", ROOM),
        ("Here's mine, it's hard!\nS..\n.#.\n..G\nDoes \"G\" pay?", ROOM),
        ("Try `S../.#./..G` next.", ROOM),
        ("Try this: S../.#./..G", ROOM),
        ("index.html#lesson=maze&map=S../.#./..G", ROOM),
        ("[\u201cS..\u201d, \u2018.#.\u2019, \u201e..G\u201c]", ROOM),
        ("\u2026+1\n.#.\u22121\nS\u2026", RISK),
        ("S\u00a0.\u00a0.\n\u200b. # .\u200b\n. . \uff27", ROOM),
        ("Sam wrote:\n> S..\n> .#.\n> ..G", ROOM),
        ("> > " + BLANK_MAZE.replace("\n", "\n> > "), MAZE),
        ("| S | . | . |\n|---|:-:|---|\n| . | # | . |\n| . | . | G |", ROOM),
        ("| | | |\n|-|-|-|\n|**S**| | |\n| |\\#| |\n| | |`G`|", ROOM),
        ("|   | 0 | 1 |\n|---|---|---|\n| 0 | S | . |\n| 1 | # | G |", "S./#G"),
        ("S | . | .\n--|---|--\n. | # | .\n. | . | G", ROOM),
        ("|S  |\n| # |\n|  G|", ROOM),
        ("My rows:\n- S..\n- .#.\n- ..G", ROOM),
        ("1. S..\n2. .#.\n3. ..G", ROOM),
        ("Row 0: S..\nRow 1: .#.\nRow 2: ..G", ROOM),
        ("S..\\\n.#.\\\n..G", ROOM),
        ("S..<br>.#.<br/>\n..G", ROOM),
        ("S # .  # top\nG # .  # bottom", "S#./G#."),
        ("S.. # S is the start\n.#. # wall\n..G  # G = goal", ROOM),
        ("Grid #2\nS..\n.#.\n..G", ROOM),
        ("+1 # .  # top\nS # .  # bottom", "+1#./S#."),
        ("S..  # top\n.#.  # middle\n..G  # bottom", ROOM),
        ("SFFF   (S: start)\nFHFH   (F: ice)\nFFFH   (H: hole)\nHFFG   (G: goal)", LAKE),
        ("\x1b[41mS\x1b[0mFFF\nFHFH\nFFFH\nHFFG", LAKE),
        ("+---+---+\n| S |   |\n+---+---+\n| # | G |\n+---+---+", "S./#G"),
        ("┌───┐\n│S..│\n│.#.│\n│..G│\n└───┘", ROOM),
    ],
)
def test_chat_messages(text, expected):
    reads(text, expected)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (SHEET, MAZE),
        (SHEET.replace(",", ";"), MAZE),
        (SHEET.replace(",", "\t"), MAZE),
        ("sep=;\n" + SHEET.replace(",", ";"), MAZE),
        ("My maze,,,,,,\n,,,,,,\n" + SHEET + "\n,,,,,,\nby Kim,,,,,,", MAZE),
        (",,,,,,,,\n," + SHEET.replace("\n", ",\n,") + ",\n,,,,,,,,", MAZE),
        (SHEET.replace("\n", "\n,,,,,,\n", 1), MAZE),
        ("S,,\n,#,\n,,G", ROOM),
        ("S\t\t\n\t#\t\n\t\tG", ROOM),
        ("S\n\t#\n\t\tG", ROOM),
        ("S,,\n,,\n,,G", "S../.../..G"),
        (",,,,\n,S,.,.,\n,.,#,.,\n,.,.,G,", ROOM),
        ("S, ., .,\n., #, .,\n., ., G", ROOM),
        ('"S",".","."\n".","#","."\n".",".","G"', ROOM),
        ('"S";;\n;"#";\n;;"G"', ROOM),
        ('"Room, small"\n"S.."\n".#."\n"..G"', ROOM),
        (";;;1\n;#;;-1\nS;;;", RISK),
        ("S;+0,5;-1,25;1/2", "S+0.5-1.25+0.5"),
        ("My maze\n\n25\tS\n25\tG", "+25S/+25G"),
        (',,,1\n,#,,"-0,5"\nS,,,', "...+1/.#.-0.5/S..."),
        ("\t\t\t1\n\t#\t\t-0,5\nS\t\t\t", "...+1/.#.-0.5/S..."),
        ("25\t25\tS\n25\tG\t", "+25+25S/+25G."),
        ('H,S,"-0,5",#\n1,,,K2', "HS-0.5#/+1..K2"),
        (";;;1\n  \n;#;;-1\nS;;;", RISK),
        ("S\t0,5\n.\t-1", "S+0.5/.-1"),
        ('S,"0,5",\'+1,=+2', "S+0.5+1+2"),
        (",0,1,2\n0,S,.,.\n1,.,#,.\n2,.,.,G", ROOM),
        ("0,1,2\nS,.,.\n.,#,.\n.,.,G", ROOM),
        ("\tA\tB\tC\n1\tS\t\t\n2\t\t#\t\n3\t\t\tG", ROOM),
        ("   0  1  2\n0  S  .  .\n1  .  #  .\n2  .  .  G", ROOM),
    ],
)
def test_spreadsheets(text, expected):
    reads(text, expected)


@pytest.mark.parametrize(
    "title",
    [
        "My maze, week 3",
        "Maze",
        "Lake",
        "My maze",
        "# Frozen lake",
        "# Grid",
        "Lake\n====",
        "Good luck.",
        "Check this:",
        "Thanks...",
        "4x4",
        "FrozenLake-v1",
        "2027-01-04",
        "04.01.27",
        "Größe 4/5; schwer",
        "Лабиринт",
        "S = start, G = goal, # = wall",
        "[homework]",
        "----------",
    ],
)
@pytest.mark.parametrize(
    ("body", "expected"),
    [(MAZE_LINES, MAZE), (LAKE_LINES, LAKE), ("5 . 10\nS . .\n0 # 100", "+5.+10/S../+0#+100")],
)
def test_words_above_and_below_are_dropped(title, body, expected):
    reads(f"{title}\n{body}", expected)
    reads(f"{title}\n\n{body}\n\n{title.splitlines()[0]}\n", expected)


@pytest.mark.parametrize(
    "row",
    [
        *(
            "..Q.",
            "xxxx",
            "xxx",
            "XXXXX",
            "FFOO",
            "#ab#",
            "----",
            "0000",
            ".100.",
            "1 1 1 1",
            "fxfo",
        ),
        *("....  <- the outer row", "Last row: ....", ".o.", "####x", "\u0421" * 4),
    ],
)
def test_a_row_with_a_typo_is_never_dropped(row):
    assert refusal(f"{row}\nS...\n...G").startswith("Row 1, column")
    assert refusal(f"S...\n...G\n{row}").startswith("Row 3, column")


@pytest.mark.parametrize(
    "text",
    [
        "Chks\nS...\n...G",
        "S...\n...G\nChks",
        "# CS\nS...\n...G",
        "CHHS\n\nS...\n...G",
        "Hedges\nS.....\n.....G",
        "2027,,\nS,.,.\n.,.,G",
        "5\nS\t\t\n\t\tG",
    ],
)
def test_a_title_of_tile_letters_is_never_taken_as_a_row(text):
    assert "title" in refusal(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no map"),
        ("just some words", "no map"),
        ("PK\x03\x04\x14\x00[Content_Types].xml", "Save it as CSV"),
        ("...\n.#.\n..G", "no start"),
        ('["...", "..G"]', "no start"),
        ("S..\n...", "no goal"),
        ("S.D.G", "Row 1, column 3: door D has no key"),
        ("SK.\n.D2G", "Row 2, column 2: door D2 has no key"),
        ("S..#\n.#.\n...G", "Row 2, column 4: this row has 3 tiles, but row 1 has 4"),
        ("S...\n.#.\n..G", "Row 1, column 4: this row has 4 tiles, but row 2 has 3"),
        ("S..#  \n.#.  \n...G  ", "Row 2, column 4"),
        ("S . .\n. G", "Row 2, column 3"),
        ("S,.,.\n.,G", "Row 2, column 3"),
        ("#####\n#S #\n#  G#\n#####", "Row 2, column 5"),
        ("Title\n\nS..\n.Q.\n..G", 'Row 2, column 2: "Q" is not a tile'),
        ("S . .\n. Q .\n. . G", 'Row 2, column 2: "Q"'),
        ("S . .\n. xx .\n. . G", 'Row 2, column 2: "xx"'),
        ("S,.,.\n.,wall,.\n.,.,G", 'Row 2, column 2: "wall"'),
        ("S\t.\tG\n25\tQ\t", 'Row 2, column 2: "Q"'),
        (",hole,\nS,,\n,,G", 'Row 1, column 2: "hole"'),
        ('["S..", ".Q.", "..G"]', 'Row 2, column 2: "Q"'),
        ("S..\n- .#.\n..G", "Row 2, column 1"),
        ("S.\x00G", r'Row 1, column 3: "\x00"'),
        ("S..1", 'Row 1, column 4: "1" needs a sign'),
        ("SK5G", "Row 1, column 2"),
        ("S+1000001", "at most a million"),
        ("S;1,000", "Row 1, column 2"),
        ("S,0,1\n0,0,G", "Row 1, column 2: 0 could be floor"),
        ("1,2,3\nS,.,G", "could be headings"),
        ("S,,\n,G,", "to the right of the map could be floor or a margin"),
        (",,\nS,,\n,,G", "above the map could be floor or a margin"),
        ("S\n\n  G", "Row 2 is empty"),
        ("S.\n.G\n\nS.\n#G", "more than one map"),
        ('a = ["S.", ".G"]\nb = ["S.", "#G"]', "more than one map"),
        ('["." * 3, "S.G"]', "Write each row out"),
        ('[["."] * 3, ["S", ".", "G"]]', "Write each row out"),
        ('[EDGE, "S..G"]', "Row 1, column 1"),
        ('[\n "S..G",\n "....,\n]', "Row 2, column 1"),
        ('[\n "S..G",\n ####",\n]', "Row 3, column 1"),
        ('rows.append("S.G")\nrows.append("...")', "stands apart"),
        ("." * 100 + "SG", "too many columns"),
        ("S\n" + ".\n" * 99 + "G", "too many rows"),
        ("SG" + " " * MAX_TEXT, "1 MB"),
    ],
    ids=lambda value: ascii(value[:30]),
)
def test_refusals_name_the_cause(text, cause):
    assert cause in refusal(text)


@pytest.mark.parametrize("junk", ["[", '"', "'a", "#", ".\n", "S,", "/", " ", "x" * 999 + "\n"])
def test_a_megabyte_of_junk_is_refused(junk):
    refusal(junk * (MAX_TEXT // len(junk)))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("...\nHSG\nP.+5", '"P" is not a tile'),
        ("R-1R.RR.\n..H..#.\n...HHS.\n....G..", '"R" is not a tile'),
        ("NG-0.5#\n.CS\n-0.5-0.5+25", '"N" is not a tile'),
        ("..-1S\nJ+1+1+1G", '"J" is not a tile'),
        ("..[\nSCC\n.CG", '"[" is not a tile'),
        ("G.\nS+1\n+?1.", "Row 3"),
        ("+1+1\n.S\n+AG", "Row 3"),
        (".C./.C./:GS", '":" is not a tile'),
        ("SH/H\nHHHG", '"/" is not a tile'),
        ("#. .  (top)\n..G.  (middle)\nS#Q.  (bottom)", "is not a tile"),
        ("#+1+1 x(top)\n.GS  (bottom)", "Row 1"),
        ("[['S', 'G'], x['.', '#']]", "stands apart"),
        ("('.#./, 'S.G')", "has no partner"),
        ('MAZE = [\n "S..",\n "..G",\n', "never closed"),
        ('top = ".#."\nmiddle = ".G."\nlow = ".S-1"', "looks like a row"),
    ],
)
def test_slips_that_could_cut_off_a_row_are_refused(text, cause):
    assert cause in refusal(text)


def test_a_files_name_is_not_taken_for_a_map():
    assert refusal("maps/room.txt").startswith('"maps/room.txt" is a file\'s name')
