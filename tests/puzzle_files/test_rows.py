import pytest

import wordrack


@pytest.mark.parametrize(
    "content",
    [
        "cat\n.#.\n..e",
        "\r\nC A T\r\n? # ?\r\n_ _ É\r\n\r\n".encode("utf-16"),
        "CAT\t\n.#.\n..É\n".encode("cp1252"),
        *(f"C{mark}A{mark}T\n{mark}#{mark}\n{mark}{mark}E\n" for mark in ",;\t"),
        "sep=;\nC;A;T\n;#;\n;;E\n",
        "```text\ncat\n.#.\n..e\n```\n",
        '"C","A","T"\n  \n"","#",""\n"","","E"\n',
    ],
)
def test_rows_as_typed_or_from_a_spreadsheet_are_the_solution(read, content):
    blank = ["...", ".#.", "..."]
    assert read(content) == wordrack.Puzzle(solution=["cat", ".#.", "..e"], entered=blank)


def test_letters_are_those_of_the_language(read, refused):
    assert read("BÆR\nÅ#Ø", language="nb").solution == ["bær", "å#ø"]
    assert refused("BÆR\nÅ#Ø").message == "grid-letter-is-several"


def test_a_fault_names_the_file_and_the_row(refused):
    assert refused("cat\n..\n", "mine.txt").detail.startswith('"mine.txt" has 2 squares in row 2')


@pytest.mark.parametrize(
    ("content", "text", "row"), [("My grid\nc,a,t\n,#,\n", "My grid", 1), ("c;a\nt;ea", "ea", 2)]
)
def test_a_cell_that_is_no_square_is_quoted(refused, content, text, row):
    assert f'has "{text}" in row {row};' in refused(content).detail
