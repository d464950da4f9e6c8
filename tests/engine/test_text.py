import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from msw import Field
from tests.oracles import fields
from tests.wording import pattern, says

BOARD = Field([[1, 0, 0], [0, 0, 0], [0, 1, 0]])
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "cp1250"]


def problem(key, **values):
    return pattern(f"text.{key}", **values)


@pytest.mark.parametrize(
    "text",
    [
        "*..\n...\n.*.",
        "\n\n   *..\n   ...\n   .*.\n   \n",
        "*..\n\t...\n\t.*.",
        "* . .\n. . .\n. * .",
        "*.. \r\n... \r\n.*. \r\n",
        "*..\r...\r.*.",
        "*..\n\N{HORIZONTAL ELLIPSIS}\n.*.",
        "Field #1:\n*10\n221\n1*1",
        "*1.\n221\n1*1",
        "*1 \n221\n1*1",
        "-1 1 0\n2 2 1\n1 -1 1",
        "3 3\n*..\n...\n.*.\n0 0",
        "Első pálya\n\n3x3\n*..\n...\n.*.",
        "*,,\n,,\n,*,",
        "*;;\n;;\n;*;\n\n",
        "*\t\t\n\t\t\n\t*\t",
        "sep=;\n*;;\n;;\n;*;",
        '"*","",""\n"","",""\n"","*",""',
        "Tábla;;\n3;3;\n*;1;\n2;2;1\n1;*;1",
        ",,,\n,*,.,.\n,.,.,.\n,.,*,.\n,,,",
        "*, ., .,\n., ., .,\n., *, .,",
        '"*,.,."\n".,.,."\n".,*,."',
        "*..\r\r\n...\r\r\n.*.",
        "A,B,C\n*,,\n,,\n,*,",
        "100\n000\n010",
        "1 0 0\n0 0 0\n0 1 0",
        "3 3\n1,0,0\n0,0,0\n0,1,0",
        "Map 1\n3x3\n1;0;0\n0;0;0\n0;1;0",
        "1,,\n,,\n,1,",
        "x..\n...\n.X.",
        "3X3\nM . .\n. . .\n. m .",
        "X10\n221\n1X1",
        "x\t\t\n\t\t\n\tx\t",
        "Max\nx..\n...\n.x.",
        "Max\n*..\n...\n.*.",
        "Tábla;;\n3;3;\n;;\n*;;\n;;\n;*;",
        "Tábla;;\n;;\n*;.;.\n.;.;.\n.;*;.",
        ",0,1,2\n0,1,0,0\n1,0,0,0\n2,0,1,0",
        ",a,b,c\n0,*,,\n1,,,\n2,,*,",
        "0,1,2\n1,0,0\n0,0,0\n0,1,0",
        ",A,B,C\n1,*,,\n2,,,\n3,,*,",
        "1,0,0\n0,0,\n0,1,0",
        "*** Map ***\n*..\n...\n.*.",
    ],
)
def test_ordinary_forms(text):
    assert Field.from_text(text) == BOARD


@pytest.mark.parametrize(
    ("text", "board"),
    [
        ("1 1\n* 1", "..\n*."),
        ("1 2\n* 1", "*."),
        ("1* ", ".*"),
        ("*1 1*", "*...*"),
        (",,\n,*,\n,,", "...\n.*.\n..."),
        ("\t\n*\t", "..\n*."),
        ('"*"\n""', "*\n."),
        (",*,.\n.,.,", ".*.\n..."),
        ("*,,.\n.,.,.\n,,", "*..\n...\n..."),
        ("0 0\n0 0", "..\n.."),
        ("*1\n11", "*.\n.."),
        ("1 1\n0 1", "**\n.*"),
        ("1 0\n0 0\n1 1", "*.\n..\n**"),
        ("1 1\n1", "*"),
        ("1x1\n111", ".*.\n..."),
        ("1x1\nx", "*"),
        ("2 2\n**\n22", "**\n.."),
        ("2 2\n* *\n. .", "**\n.."),
        ("X\n.", "*\n."),
        ("map.txt\n*......", "*......"),
        ("  **\n  **", "**\n**"),
        ("***\n* *\n***", "***\n*.*\n***"),
    ],
)
def test_forms_that_are_easily_misread(text, board):
    assert Field.from_text(text).to_text() == board


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", problem("empty")),
        ("*..\n..\n...", problem("ragged", line=2, found=2, wanted=3)),
        ("*,,\n,\n", problem("ragged", line=2, found=2)),
        ("*..\n.o.\n...", problem("stray", line=2, mark="o")),
        ("*..\n.x.\n...", problem("two_marks", line=2, found="x", first="*")),
        ("M..\n.X.", problem("two_marks", line=2, found="X", first="M")),
        ("x,xx\n.,.", problem("stray", line=1, mark="**")),
        ("*01\n000", problem("number", line=1, found=0, wanted=1)),
        ("010\n020", problem("no_mine", line=2, found="2")),
        ("1..\n...", problem("no_mine", line=1, found=".")),
        ("2 2\n* *\n2 2", problem("size_or_row", line=1)),
        ("BB.\n...", problem("title_or_row", line=1, mark="B")),
        ("####\n..**", problem("title_or_row", line=1, mark="#")),
        ("o,o,o\n.,*,.", problem("title_or_row", line=1, mark="o")),
        ("#.#\n...", problem("title_or_row", line=1, mark="#")),
        ("Title\n0o1\n010", problem("title_or_row", line=2, mark="o")),
        ("..qwe.*\n.*.....", problem("title_or_row", line=1, mark="q")),
        ("xo.\nx..", problem("title_or_row", line=1, mark="o")),
        ("n/a,0,1\n0,1,0", problem("title_or_row", line=1, mark="n")),
        ("about;*\n.;.", problem("title_or_row", line=1, mark="a")),
        ("01q0\n010", problem("title_or_row", line=1, mark="q")),
        ("My board,,\n,,\n*,,\n,,*", problem("gap_or_row", line=2, first="3x3", second="2x3")),
        (",0,1\n0,0,1\n1,0,0", problem("labels", line=1, first="2x2", second="3x3")),
        (",a,b\n0,0,1\n1,0,0", problem("labels", line=2, first="2x2", second="2x3")),
        ("xx\nx..", problem("ragged", line=2, found=3, wanted=2)),
        ("xxxx\n...", problem("ragged", line=2, found=3, wanted=4)),
        ("x1\n110", problem("ragged", line=2, found=3, wanted=2)),
        ("*.o\n...\n...", problem("title_or_row", line=1, mark="o")),
        ("*.o.\n...\n...", problem("title_or_row", line=1, mark="o")),
        ("Only a title", problem("stray", line=1, mark="O")),
        ("*.\nThe end", problem("stray", line=2, mark="T")),
        ("*,..\n.,.", problem("stray", line=1, mark="..")),
        ("o,,o\n,,*", problem("title_or_row", line=1, mark="o")),
        ("*..\n\n..*", problem("several", line=3)),
        ("1 2\n*.\n1 2\n.*\n0 0", problem("several", line=3)),
        ("One\n*.\nAnother\n.*", problem("stray", line=3)),
        ("2 3\n*..", problem("size", line=1, said="2x3", found="1x3")),
        ("*2.", problem("number", line=1, found=2, place=2, wanted=1)),
        ("  \n**", problem("spaces", line=1, first="1x2", second="2x2")),
        ("*1 *", problem("uneven_spaces", line=1)),
        (" * * ", problem("spaces", line=1)),
        ("   \n * \n   ", problem("spaces", line=1)),
        ("* ..\n.. *", problem("uneven_spaces", line=1)),
        ("." * 1001, pattern("engine.whole", high=1000, value=1001)),
        pytest.param("." * 8001, problem("too_big"), id="a very long line"),
        pytest.param(".\n" * 10**6, problem("too_big"), id="a million lines"),
    ],
)
def test_errors_name_the_line_and_the_cause(text, words):
    with pytest.raises(ValueError, match=words):
        Field.from_text(text)


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize(
    ("text", "board"),
    [
        ("Őrült pálya\r\n*..\r\n...", "*..\n..."),
        ("ŐŰÁÉ\r\n..", ".."),
        ("*", "*"),
        ("*;*\n", "**"),
        ("\t.;.", ".."),
        ("*..\n\N{HORIZONTAL ELLIPSIS}\n\x1a", "*..\n..."),
        ("\n\N{NO-BREAK SPACE}*\n\N{NO-BREAK SPACE}*\n\n", "*\n*"),
        ("coding: latin-1\n*\N{HORIZONTAL ELLIPSIS}", "*..."),
    ],
)
def test_saved_files_however_small(tmp_path, encoding, text, board):
    path = tmp_path / "board.txt"
    path.write_bytes(text.encode(encoding))
    assert Field.load(path).to_text() == board


@pytest.mark.parametrize("encoding", ["cp852", "utf-16-le", "utf-16-be"])
def test_a_title_in_an_unmarked_encoding_does_not_cost_the_board(tmp_path, encoding):
    path = tmp_path / "board.txt"
    path.write_bytes(f"Őrült pálya\n{BOARD.to_text()}".encode(encoding))
    assert Field.load(path) == BOARD


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", problem("empty")),
        (b"PK\x03\x04", problem("workbook")),
        (b"\xd0\xcf\x11\xe0", problem("workbook")),
        ("*..\n.ő.".encode("cp1250"), problem("stray", line=2, mark="ő")),
        pytest.param("é".encode() * 5_000_001, problem("too_big"), id="over 10 MB"),
    ],
)
def test_files_that_are_refused(tmp_path, data, words):
    path = tmp_path / "board"
    path.write_bytes(data)
    with pytest.raises(ValueError, match=words):
        Field.load(path)


def test_bytes_are_not_text():
    with pytest.raises(TypeError, match="text"):
        Field.from_text(b"*.")


def test_the_largest_board_is_saved_and_loaded(tmp_path):
    field = Field.random(1000, 1000, 5000, seed=0)
    field.save(tmp_path / "big.txt")
    assert Field.load(tmp_path / "big.txt") == field


@settings(max_examples=300)
@given(fields(5), st.randoms())
def test_any_mix_of_habits_reads_back(field, rng):
    between = rng.choice(["", " ", ",", ";", "\t", ", "])
    blank = rng.choice([".", "0", ""] if between.strip(" ") and field.shape[1] > 1 else [".", "0"])
    mine = rng.choice("*XxMm")
    numbers = blank == "0" or rng.random() < 0.5
    marks = {n: str(n) if numbers else blank for n in range(1, 9)} | {-1: mine, 0: blank}
    indent = rng.choice(["", "  "])
    lines = [indent + between.join(marks[n] for n in row) for row in field.counts.tolist()]
    head = rng.choice([[], ["My board"], ["{} {}".format(*field.shape)], ["", "Level 2", ""]])
    text = rng.choice(["\n", "\r\n"]).join([*head, *lines, *[""] * rng.randrange(3)])
    try:
        assert Field.from_text(text) == field
    except ValueError as error:
        if says(str(error), "text.size_or_row"):
            assert field.shape[1] in (2, 3), text
        elif says(str(error), "text.gap_or_row"):
            assert head == ["My board"] and not field.mines[0].any(), text
        else:  # "* *" can be two cells or three
            assert between == " " and field.mines.all() and says(str(error), "text.spaces"), text


@given(fields(5), st.sampled_from(["", " ", ",", ";", "\t"]), st.booleans())
def test_zeros_and_ones_read_back(field, between, has_size):
    lines = [between.join(map(str, row)) for row in field.mines.astype(int).tolist()]
    head = ["{} {}".format(*field.shape)] if has_size else []
    is_like_spaced_stars = between == " " and field.mines.all()
    assume(not is_like_spaced_stars)
    assert Field.from_text("\n".join(head + lines)) == field


@settings(max_examples=300)
@given(fields(5), st.data())
def test_a_typo_is_refused_and_never_read_as_another_board(field, data):
    lines = field.to_text().splitlines()
    assume(len(lines) > 1 and len(lines[0]) > 2)
    row = data.draw(st.integers(0, len(lines) - 1))
    col = data.draw(st.integers(0, len(lines[0]) - 1))
    typo = data.draw(st.sampled_from(["", "..", "o", "#", "9"]))
    lines[row] = lines[row][:col] + typo + lines[row][col + 1 :]
    with pytest.raises(ValueError, match=rf"\b{row + 1}\b"):
        Field.from_text("\n".join(lines))
