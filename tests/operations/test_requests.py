import inspect
import subprocess
import sys

import pytest

import wordrack
from tests.asking import refusal
from tests.examples import EXAMPLES, library_results
from wordrack.lists.built_in import BuiltIn
from wordrack.solver import OPERATIONS


class ManifestOnly:
    def manifest(self):
        return BuiltIn().manifest()

    def read(self, name):
        assert name.startswith("language."), "work was done before the limits were checked"
        return BuiltIn().read(name)  # It has the tiles, which say how a rack is read.


def test_every_example_finds_something_of_a_public_type(shared_folder):
    for example, result in zip(EXAMPLES, library_results(shared_folder), strict=False):
        assert result, example
        assert type(result).__name__ in wordrack.__all__


def test_functions_describe_themselves():
    signature = inspect.signature(wordrack.anagram)
    assert str(signature).startswith("(letters, *, pattern=None,")
    assert "letters: The letters to unscramble" in wordrack.anagram.__doc__


def test_a_type_checker_sees_parameters_and_results(tmp_path):
    program = tmp_path / "program.py"
    program.write_text(
        "import wordrack\n"
        "score: int = wordrack.words('quiz', sort='score', limit=None).words[0].score\n"
        "wordrack.Solver().words('quiz', min_lenght=3)\n"
        "wordrack.anagram('purep').words[0].score\n"
    )
    mypy = [sys.executable, "-m", "mypy", "--strict", program.name]
    report = subprocess.run(mypy, cwd=tmp_path, capture_output=True, text=True, check=False).stdout
    faults = [line.split(":")[1] for line in report.splitlines() if ": error:" in line]
    assert faults == ["3", "4"], report


@pytest.mark.parametrize(
    ("op", "params", "param"),
    [
        ("anagram", {"letters": "a" * 65}, "letters"),
        ("anagram", {"letters": "œ" * 33}, "letters"),
        ("words", {"letters": "?" * 65}, "letters"),
        ("words", {"letters": "a", "through": "a" * 65}, "through"),
        ("words", {"letters": "a" + " " * 256}, "letters"),
        ("match", {"pattern": "*" * 257}, "pattern"),
        ("match", {"pattern": "?" * 65}, "pattern"),
        ("check", {"word": "a" * 65}, "word"),
        ("check", {"word": "a", "letters": "a" * 65}, "letters"),
        ("countdown", {"letters": "a" * 65}, "letters"),
        ("jumble", {"clues": ["purep"] * 13}, "clues"),
        ("jumble", {"clues": ["purep", "a" * 65]}, "clues"),
    ],
)
def test_input_past_a_limit_is_refused_before_any_work(op, params, param):
    error = refusal(op, params, wordrack.Solver(source=ManifestOnly()))
    assert (error.code, error.status, error.param) == ("too-large", 413, param)


def test_input_at_the_limits_is_answered():
    assert wordrack.words("?" * 64).total > 270_000
    assert wordrack.match("*" * 256).total > 270_000
    assert len(wordrack.jumble(["purep"] * 12).clues) == 12


@pytest.mark.parametrize(
    ("params", "param", "hint"),
    [
        ({}, "letters", "missing"),
        ({"letters": " "}, "letters", "empty"),
        ({"letters": 5}, "letters", "must be text"),
        ({"letters": None}, "letters", "not null"),
        ({"letters": "ab", "limt": 1}, "limt", "did you mean limit?"),
        ({"letters": "ab", "self": 1}, "self", "no parameter"),
        ({"letters": "ab", "limit": "5"}, "limit", "whole number"),
        ({"letters": "ab", "limit": True}, "limit", "whole number"),
        ({"letters": "ab", "limit": 1.5}, "limit", "1.5"),
        ({"letters": "ab", "offset": -1}, "offset", "0 or more"),
        ({"letters": "ab", "offensive": 1}, "offensive", "true or false"),
        ({"letters": "ab", "level": "comon"}, "level", "did you mean common?"),
        (["ab"], "params", "object"),
    ],
)
def test_bad_parameters(params, param, hint):
    error = refusal("anagram", params)
    assert (error.code, error.param) == ("bad-input", param)
    assert hint in str(error)


def test_unknown_names_get_the_nearest():
    assert refusal("anagarm", {}).to_dict() == {
        "title": "Unknown operation",
        "status": 404,
        "detail": 'There is no operation "anagarm"; did you mean anagram?',
        "code": "unknown-operation",
        "param": None,
        "message": "no-such-operation",
        "values": {
            "name": "anagarm",
            "remedy": {"message": "did-you-mean", "values": {"meant": "anagram"}},
        },
    }
    error = refusal("anagram", {"letters": "ab", "lexicon": "eng"})
    assert (error.code, error.detail[-16:]) == ("unknown-lexicon", "did you mean en?")


def test_importing_reads_no_word_data_and_nothing_but_the_standard_library():
    program = (
        "import sys; opened = []; before = set(sys.modules);"
        "sys.addaudithook(lambda event, args: event == 'open' and opened.append(str(args[0])));"
        "import wordrack;"
        "print([path for path in opened if path.endswith(('.bin', '.json'))],"
        "{n.split('.')[0] for n in set(sys.modules) - before} - sys.stdlib_module_names)"
    )
    assert subprocess.check_output([sys.executable, "-c", program]) == b"[] {'wordrack'}\n"


@pytest.mark.parametrize("op", OPERATIONS)
def test_half_an_emoji_is_refused_in_any_text(op):
    operation = OPERATIONS[op]
    for name, param in operation.request.params.items():
        schema = param.kind.schema()
        if "maxLength" in schema.get("items", schema):
            half = ["teh \ud83d cat"] if param.kind.is_list else "teh \ud83d cat"
            error = refusal(op, operation.examples[0].params | {name: half})
            assert (error.message, error.param) == ("broken-character", name)


def test_choices_and_lexicons_may_be_in_any_case():
    loud = wordrack.words("quiz", tiles="WWF", sort="Score", lexicon="EN")
    assert loud == wordrack.words("quiz", tiles="wwf", sort="score")


@pytest.mark.parametrize(
    ("op", "params"),
    [
        ("crossword", {"pattern": "qui*"}),
        ("jumble", {"extra": "purep"}),
        ("phrases", {"text": "purep"}),
    ],
)
def test_one_length_may_be_a_number(op, params):
    assert wordrack.call(op, params | {"shape": 5}) == wordrack.call(op, params | {"shape": "5"})
    assert refusal(op, params | {"shape": 2.5}).message == "mistyped"


def test_a_grid_of_lists_is_told_to_be_one_of_rows():
    error = refusal("codeword", {"grid": [[1, 2], [2, 1]]})
    assert error.detail.endswith("make each item one text, such as a whole row.")
