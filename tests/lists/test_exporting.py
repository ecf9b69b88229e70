"""What a list's export holds comes back when it is imported."""

from itertools import product

from tests.asking import command
from wordrack.lists.reading.table import SAMPLE_ROWS


def exported(name):
    return command("wordlist", "export", name).stdout


def build(name, text, folder):
    (folder / "list.txt").write_text(text, encoding="utf-8")
    assert command("wordlist", "build", name, folder / "list.txt").returncode == 0


def test_one_score_among_many_words_comes_back(home, tmp_path):
    words = list(map("".join, product("bdfglmnprst", "aeiou", repeat=2)))[: 3 * SAMPLE_ROWS]
    build("club", "\n".join(words), tmp_path)
    late = sorted(words)[-2]
    command("wordlist", "add", "club", f"{late};10")
    build("copy", exported("club"), tmp_path)
    assert f"{late}\t10" in exported("copy").splitlines()


def test_a_score_is_exported_with_a_word_that_has_a_capital(home_with_languages):
    command("wordlist", "add", "de", "Haus;60")
    assert "Haus\t60" in exported("de").splitlines()


def test_a_score_never_replaces_a_frequency(home, tmp_path):
    build("club", "the 5000000\ncat 40000\nsat 9000\n", tmp_path)
    command("wordlist", "add", "club", "the;60")
    assert "the\t5000000" in exported("club").splitlines()
