"""A user's list in any alphabet."""

import json
import re
from pathlib import Path

import pytest

import wordrack
from tests.asking import command, plain, refusal

GREEK = "λόγος λίγος λαγός γάλα όλος αλάτι σάλος καλός κάλος σάκος λάσο γατί γάτος τόσο Σοφία"
TURKISH = "kapı kapi kitap sinir sınır ışık işik kıta katı kapıp pasti sıska iksir tipik kısır"
UKRAINIAN = "їжак ґанок гора джміль єнот ера іній йод кит ґава жук кажан"


@pytest.fixture
def solver_of(tmp_path):
    def made(words, encoding="utf-8", **options):
        (path := tmp_path / "words.txt").write_text("\n".join(words.split()), encoding)
        return wordrack.Solver(words_file=path, **options)

    return made


def letters_of(solver):
    return solver.lexicons().lexicons[-1].alphabet


@pytest.mark.parametrize(
    "options", [{"language": "pl"}, {"language": "szl"}, {"alphabet": "aklłs"}]
)
def test_polish_keeps_its_letters_apart(solver_of, options):
    solver = solver_of("łaska laska", **options)
    assert plain(solver.anagram("aksał")) == ["łaska"]
    assert plain(solver.anagram("AKSAL")) == ["laska"]


@pytest.mark.parametrize("words", [TURKISH, "KAPI KAPİ"])
def test_turkish_has_two_letters_i_in_both_cases(solver_of, words):
    solver = solver_of(words, language="tr")
    verdicts = [solver.check(each) for each in ("KAPI", "KAPİ", "KAPI\u0307")]
    assert [(each.word, each.valid) for each in verdicts] == [
        ("kapı", True),
        ("kapi", True),
        ("kapi", True),
    ]


def test_turkish_capitals_are_turkish_wherever_they_are_written(solver_of):
    solver = solver_of(TURKISH, language="tr")
    assert solver.check("kapi", letters="kapı").notes[0].values["letters"] == ["İ"]
    assert refusal("bee", {"letters": "kiiap"}, solver).values["letters"] == ["İ"]
    assert "(İ)" in refusal("wordle", {"rows": ["kitap:-Y---", "sinir:-G---"]}, solver).detail
    assert refusal("phrases", {"text": "kapı", "include": ["kapi"]}, solver).values["letters"] == [
        "İ"
    ]
    assert solver.spell("KİTTAP KAPI").words[0].spellings == ["KİTAP KAPI"]
    known = ["A=k", "K=i", "P=t", "T=a"]
    assert solver.cryptogram("AKPTI", known=known).solutions[0].text == "KİTAP"


@pytest.mark.parametrize(
    "options", [{}, {"language": "el-GR"}, {"language": "el", "encoding": "cp1253"}]
)
def test_greek_has_no_accents_and_one_sigma(solver_of, options):
    solver = solver_of(GREEK, options.pop("encoding", "utf-8"), **options)
    for typed in ("ΣΟΓΟΛ", "ςογόλ"):
        (word,) = solver.anagram(typed).words
        assert (word.word, word.spellings) == ("λογοσ", ["λόγος"])
    assert letters_of(solver) == "αβγδεζηθικλμνξοπρστυφχψω"
    assert [solver.spell(each).known for each in ("ΛΟΓΟΣ", "Λόγος", "λογος")] == [True, True, False]
    assert solver.cryptogram("αγιγς", known=["α=λ", "γ=ο"]).solutions[0].text == "λογος"


@pytest.mark.parametrize("top", ["λέξη,ορισμός", "Λεξικό,Στοιχεία λέξη,ορισμός"])
def test_greek_headings_are_no_words(solver_of, top):
    solver = solver_of(f"{top} λόγος,ομιλία γάτος,ζώο")
    assert plain(solver.match("*")) == ["γατοσ", "λογοσ"]
    assert solver.define("γάτος").senses[0].text == "ζώο"


@pytest.mark.parametrize("options", [{}, {"language": "uk"}])
def test_ukrainian(solver_of, options):
    solver = solver_of(UKRAINIAN, **options)
    assert plain(solver.match("?жак")) == ["їжак"]
    assert plain(solver.anagram("КОНАҐ")) == ["ґанок"]
    assert plain(solver.match("@#@")) == ["ера"]


@pytest.mark.parametrize(
    ("language", "letters"),
    [
        ("uk", "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя"),
        ("ru", "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"),
        ("sr", "абвгдђежзијклљмнњопрстћуфхцчџш"),
        ("tr", "abcçdefgğhıijklmnoöprsştuüvyz"),
        ("cs", "aábcčdďeéěfghiíjklmnňoópqrřsštťuúůvwxyýzž"),
        ("hr", "abcčćdđefghijklmnoprsštuvzž"),
        ("fi", "abcdefghijklmnopqrstuvwxyzåäö"),
        ("is", "aábdðeéfghiíjklmnoóprstuúvxyýþæö"),
        ("lt", "aąbcčdeęėfghiįyjklmnoprsštuųūvzž"),
        ("he", "אבגדהוזחטיכלמנסעפצקרשת"),
    ],
)
def test_letters_come_in_the_order_that_their_readers_expect(solver_of, language, letters):
    words = " ".join(2 * each for each in sorted(letters))
    assert letters_of(solver_of(words, language=language)) == letters


def test_a_short_list_takes_the_letters_of_its_language_that_it_lacks(solver_of):
    assert plain(solver_of("λόγος γάτος").wordle(["ΖΕΒΡΑ:-----"])) == ["λογοσ"]
    assert plain(solver_of("käsi kasi", language="Finnish").words("bäksiö")) == ["käsi"]
    czech = solver_of("rada kůň", "cp1250", language="cz")
    assert (plain(czech.anagram("řada")), plain(czech.anagram("ŇŮK"))) == ([], ["kůň"])
    assert letters_of(solver_of("čaj", language="sr")) == "ačj"  # Its other script.


# 64 letters, so that no set of them fits in 32 bits, or in Latin-1.
WIDEST = "".join(map(chr, [*range(0x430, 0x450), *range(0x561, 0x581)]))


def test_every_puzzle_that_needs_only_words_works_with_64_letters(solver_of):
    english = "tea eat ate are era ear tar rat art set sat sea tears rates stare aster terse start "
    english += "east seat eats teas rate tear star rest treaters streaters"
    into = str.maketrans("aerst", WIDEST[0] + WIDEST[-4:])

    def own(text):
        return text.translate(into)

    solver = solver_of(own(english), alphabet=WIDEST)
    assert letters_of(solver) == WIDEST
    assert set(plain(solver.anagram(own("tea").upper()))) == set(own("tea eat ate").split())
    assert own("stare") in plain(solver.words(own("star?")))
    assert plain(solver.match(own("?1a?1"))) == [own("start")]
    assert plain(solver.wordle([own("stare") + ":GGGG-"])) == [own("start")]
    assert len(solver.wordle([own("stare") + ":GGGG-/YYYYY"]).boards) == 2
    assert len(solver.wordle_review([own("stare"), own("start")], answer=own("start")).rows) == 2
    assert solver.rack(length=5, min_words=4, max_words=5, seed=1).racks
    assert own("start") in plain(solver.bee(own("tsar")))
    assert len(solver.countdown(seed=1).letters) == 9
    assert solver.conundrum(seed=1).words[0].word == own("streaters")
    phrases = solver.phrases(own("tar set")).phrases
    assert {own("rat"), own("set")} in [set(each.phrase.split()) for each in phrases]
    assert solver.jumble([own("ttsra") + ":1,2,3"], shape="3").answers[0].phrase == own("sat")
    assert solver.fill([own("t.."), ".##", ".##"], seed=1).grid
    assert solver.codeword(["1 2 3 4 2"]).solutions[0].grid == [own("start")]
    assert solver.cryptogram(WIDEST[1:5] + WIDEST[2]).solutions[0].text == own("start")
    assert plain(solver.spell(own("strat")))[0] == own("start")


@pytest.mark.parametrize(
    ("language", "words", "typed"),
    [
        ("pl", "żółć solo", "zolc"),
        ("pl", "książki kiszki", "ksiazki"),
        ("cs", "žížala zisala", "zizala"),
    ],
)
def test_a_word_that_is_typed_without_its_accents_is_the_first_correction(
    solver_of, language, words, typed
):
    assert plain(solver_of(words, language=language).spell(typed))[0] == words.split()[0]


def test_a_game_with_no_published_tiles_says_so(solver_of):
    solver = solver_of(GREEK)
    rack = solver.words("ΛΟΓΟΣΑ")
    assert {each.score for each in rack.words} == {0}
    assert rack.notes[0].code == "no-tiles"
    for op, params in {"moves": {"letters": "λογοσ"}, "tiles": {}}.items():
        assert "no published tiles" in refusal(op, params, solver).detail


def test_wordle_takes_its_alphabet_from_its_lists(tmp_path):
    (answers := tmp_path / "answers.txt").write_text("λόγος\nλίγος\n", "utf-8")
    (guesses := tmp_path / "guesses.txt").write_text("καλός\nλόγος\n", "utf-8")
    solver = wordrack.Solver(answers_file=answers, guesses_file=guesses)
    assert plain(solver.wordle(["ΛΙΓΟΣ:G-GGG"])) == ["λογοσ"]


def test_words_of_another_script_are_skipped_and_named(solver_of):
    solver = solver_of(f"{GREEK} pizza")
    assert "z" not in letters_of(solver)
    assert '"pizza"' in solver.check("γάλα").notes[0].text


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"alphabet": "a-z"}, 'holds "-"'),
        ({"alphabet": WIDEST + "z"}, "65 different letters"),
        ({"language": "zh"}, "70 different letters"),
    ],
)
def test_what_is_no_alphabet_is_refused(solver_of, options, cause):
    solver = solver_of(" ".join(chr(0x4E00 + n) for n in range(70)), **options)
    assert cause in refusal("lexicons", {}, solver).detail


def test_letters_and_crossword_files_take_any_language(tmp_path):
    assert wordrack.Letters("ΣΟΓΟΛ", language="el") == wordrack.Letters("λόγος", language="el")
    for name in ("a.puz", "a.ipuz"):
        wordrack.write_puzzle(
            wordrack.Puzzle(solution=["iş", "ış"]), tmp_path / name, language="tr"
        )
        assert wordrack.read_puzzle(tmp_path / name, language="tr").solution == ["iş", "ış"]
    assert json.loads((tmp_path / "a.ipuz").read_text("utf-8"))["solution"][0] == ["İ", "Ş"]


def test_a_stored_list_says_its_alphabet_and_keeps_it(home, tmp_path):
    (path := tmp_path / "tr.txt").write_text("kapı\nkapi\nfax\n", "utf-8")
    built = command("wordlist", "build", "tr", path, "--language", "tr").stdout
    assert "is abcçdefgğhıijklmnoöprsştuüvxyz. For another" in built
    command("wordlist", "add", "tr", "SINIR")
    path.write_text("web\nkitap\n", "utf-8")
    assert "tuüvwxyz." in command("wordlist", "build", "tr", path).stdout
    assert sorted(plain(wordrack.Solver().match("*", lexicon="tr"))) == ["kitap", "sınır", "web"]
    assert "İ" in command("bee", "ikatp", "--hints", "--lexicon", "tr").stdout


def test_a_stored_list_outlasts_a_built_in_language_of_its_name_or_its_code(home):
    (home / "lists").mkdir(parents=True)
    (home / "lists/de.words.txt").write_text("# wordrack words 1\n# language: en\nbär\n", "utf-8")
    own = '# wordrack words 4\n# language: es\n# alphabet: {"letters": "sáa"}\nasá\n'
    (home / "lists/mine.words.txt").write_text(own, "utf-8")
    solver = wordrack.Solver()
    assert plain(solver.match("*", lexicon="de")) == ["bar"]
    assert solver.fill(["...", "###"], lexicon="mine").grid[0] == "asá"


# Where Unicode's usual case is right, since the text is no word of a user's language.
CASED_BY_UNICODE = {
    "lexicon/alphabet.py lexicon/own_alphabets.py": "the alphabet itself",
    "cli/arguments.py cli/batch.py cli/cipher_file.py cli/files.py cli/flags.py cli/game_file.py "
    "cli/main.py cli/naming.py "
    "cli/interactive.py cli/site.py cli/views/board.py cli/wordlist.py errors.py messages/ "
    "operations/boards.py operations/game_review.py operations/kinds.py operations/request.py "
    "operations/wire.py puzzles/board/drawing.py puzzles/board/notation.py puzzles/board/record.py "
    "puzzles/board/turns.py puzzles/wordle/feedback.py search/grid.py web/": "commands and marks",
    "cli/answering.py": "to find a language that has the letters typed",
    "lists/ puzzle_files/": "names of files, headings and keys",
    "language/definitions.py language/meanings.py language/sounds.py language/stems.py "
    "language/written.py "
    "lexicon/tables.py puzzles/crossword/": "the built-in dictionaries, and the clues they read",
    "puzzles/board/board.py": "only to see whether text has capitals",
}


def test_nothing_but_the_alphabet_cases_a_word():
    source = Path(wordrack.__file__).parent
    allowed = tuple(" ".join(CASED_BY_UNICODE).split())
    casing = re.compile(r"\.(lower|upper|casefold|swapcase)\(\)|str\.(lower|upper)")
    found = [
        name
        for path in source.rglob("*.py")
        if not (name := path.relative_to(source).as_posix()).startswith(allowed)
        and casing.search(path.read_text("utf-8"))
    ]
    assert found == []
