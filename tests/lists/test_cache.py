from tests.asking import compiled
from wordrack.lists.cache import INDEXES_KEPT, CachedLexicon
from wordrack.lists.first_use import LANGUAGES_FOLDER


def compiles(recipe):
    """Whether using a lexicon has to compile it."""
    made = []

    def make():
        made.append(compiled(["cat"]))
        return made[-1]

    assert CachedLexicon(recipe.encode(), make).edition.size == 1
    return bool(made)


def test_many_lists_push_out_an_old_list_but_no_language(home):
    language = home / "cache" / LANGUAGES_FOLDER / "words.bin"
    language.parent.mkdir(parents=True)
    language.touch()
    assert all(compiles(f"list {number}") for number in range(INDEXES_KEPT + 8))
    assert compiles("list 0")
    assert language.exists()
