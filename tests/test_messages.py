"""Every error and note is a named message with its values, and its English is in the catalogue."""

import ast
import json
import pickle
from functools import cache

import pytest

import wordrack
from tests.asking import refusal
from tests.fixtures.reference import ROOT
from wordrack.messages import Message
from wordrack.messages.english import ENGLISH
from wordrack.messages.templates import filled, value_names

TAKE_A_MESSAGE = {"WordrackError", "refusal", "note"}  # As their second argument.


@cache
def calls():
    """Each call of a plain name in the product, with where it is."""
    folders = ("src", "functions", "infra")
    return [
        (f"{path.name}:{node.lineno}", node)
        for path in (path for folder in folders for path in (ROOT / folder).rglob("*.py"))
        for node in calls_in(ast.parse(path.read_text()), {})
    ]


def calls_in(tree, variables):
    """In the order of the text. Each has the `variables` that were assigned above it."""
    for node in ast.iter_child_nodes(tree):
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
            node.variables = dict(variables)
            yield node
        yield from calls_in(node, {} if isinstance(node, ast.FunctionDef) else variables)
        if isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name):
            variables[node.targets[0].id] = node.value


def test_the_code_and_the_catalogue_have_the_same_messages_and_values():
    used = set()
    for where, call in calls():
        if call.func.id == "Message" and not where.startswith("__init__.py:"):
            name = ast.literal_eval(call.args[0])
            given = {each.arg for each in call.keywords}
            assert given - {"subject"} == value_names(ENGLISH[name]) - {"subject"}, where
            used.add(name)
    assert used | {"typed-text", "some-more"} == set(ENGLISH)


def test_a_message_that_has_a_subject_is_given_one():
    for where, call in calls():
        if call.func.id in ("WordrackError", "note"):
            said = call.args[1]
            if isinstance(said, ast.Name):  # The value that was last put in that variable.
                said = call.variables.get(said.id)
            if isinstance(said, ast.Call) and getattr(said.func, "id", "") == "Message":
                names = value_names(ENGLISH[said.args[0].value])
                assert names <= {each.arg for each in said.keywords}, where


def test_no_error_or_note_is_written_out_in_the_code():
    for where, call in calls():
        if call.func.id in TAKE_A_MESSAGE:
            assert not isinstance(call.args[1], ast.Constant | ast.JoinedStr), where


def test_no_name_is_in_the_catalogue_twice():
    tree = ast.parse((ROOT / "src/wordrack/messages/english.py").read_text())
    (table,) = (node for node in ast.walk(tree) if isinstance(node, ast.Dict))
    assert len(table.keys) == len(ENGLISH)


@pytest.mark.parametrize(
    ("template", "values", "text"),
    [
        ("{n} or {n, number}", {"n": 1234}, "1234 or 1,234"),
        ("{n, plural, =0 {none} one {# cat} other {# cats}}", {"n": 0}, "none"),
        ("{n, plural, =0 {none} one {# cat} other {# cats}}", {"n": 1}, "1 cat"),
        ("{n, plural, one {# cat} other {# cats}} #", {"n": 2000}, "2,000 cats #"),
        ("{a, select, true {{b}, yes} other {no}}", {"a": True, "b": "{a} #"}, "{a} #, yes"),
        ("{a, select, x {1} other {}}.", {"a": "y"}, "."),
        ("{a, list, and}; {b, list, or}", {"a": [1, 2, 3], "b": ["x"]}, "1, 2 and 3; x"),
        ("don't put '{' or '}'", {}, "don't put { or }"),
    ],
)
def test_templates(template, values, text):
    assert filled(template, values) == text


def said_again(fields):
    """What an app would make of a message, given only JSON and the published catalogue."""
    catalogue = json.loads((ROOT / "docs/messages.json").read_text())

    def value(each):
        if isinstance(each, list):
            return list(map(value, each))
        return said_again(each) if isinstance(each, dict) else each

    values = {name: value(each) for name, each in fields["values"].items()}
    return filled(catalogue[fields["message"]], values)


def test_an_error_has_its_name_and_its_values():
    problem = refusal("jumble", {"clues": ["purep:9"]}).to_dict()
    assert problem["message"] == "circle-out-of-range"
    assert problem["values"] == {
        "place": 9,
        "length": 5,
        "subject": {"message": "the-clue", "values": {"text": "purep:9"}},
    }


@pytest.mark.parametrize(
    ("op", "params"),
    [
        ("anagram", {"letters": "а1"}),
        ("anagram", {"letters": "a\x1b\ud800"}),
        ("anagram", {"letters": "a", "level": "comon"}),
        ("anagram", {"letters": "a", "lexicon": "german"}),
        ("moves", {"letters": "a", "board": ["1"] * 15}),
        ("crossword", {"pattern": "abcd*", "shape": "1,2"}),
        ("wordle", {"rows": ["crane:G----", "crane:-----"]}),
    ],
)
def test_an_app_can_say_an_error_again(op, params):
    problem = refusal(op, params).to_dict()
    sent = json.loads(json.dumps(problem, ensure_ascii=False).encode())
    assert said_again(sent) == problem["detail"]


def test_an_app_can_say_a_note_again():
    notes = wordrack.call("moves", {"letters": "???", "played": ["1A QQ"], "limit": 0})["notes"]
    assert {"board-words-unknown", "stray-tile", "surplus-tiles"} <= {n["message"] for n in notes}
    assert [said_again(each) for each in notes] == [each["text"] for each in notes]


def test_a_program_may_still_raise_an_error_with_a_sentence_of_its_own():
    error = wordrack.WordrackError("unavailable", "The {disk} is gone.")
    assert (error.detail, error.message) == ("The {disk} is gone.", "plain-text")
    assert said_again(error.to_dict()) == error.detail


def test_an_error_crosses_between_processes_whole():
    error = wordrack.WordrackError("bad-input", Message("no-letters").about("word"), "word")
    assert pickle.loads(pickle.dumps(error)).to_dict() == error.to_dict()
