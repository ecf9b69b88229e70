"""Makes the lexicon of a language that has a recipe, and no code of its own."""

import re
from pathlib import Path

from wordlists.frequencies import rarities
from wordlists.gathering import gather
from wordlists.glossed import Glossary
from wordlists.graded import lexicon_files
from wordlists.languages import language_named
from wordlists.lemmas import joined, spacy_lemmas, spacy_licence
from wordlists.names import name_files, names_in
from wordlists.newer import newer_words
from wordlists.recipe import NOTHING, Recipe, read_recipe
from wordlists.synonyms import synonym_files
from wordlists.wikdict import wikdict_licence

LENT_RARER_BY = 20  # Centibels, which keeps such a word out of the everyday grades.


def files_from_recipe(folder: Path) -> dict[str, bytes]:
    """Every generated file of a language's folder, not yet compressed."""
    code, recipe = folder.name, read_recipe(folder)
    counted = _rarities(code, recipe)
    tables = [spacy_lemmas(code, table) for table in recipe.lemma_tables]
    glossary = Glossary(code, recipe.definitions, re.compile(NOTHING), {}, tables[0])
    attested = set(glossary.glosses).union(*tables)
    alphabet = language_named(code).alphabet
    words, capitalised, abbreviations = gather(recipe, alphabet, counted, attested)
    # The lists are newer than spaCy's tables, so only the language's newer.txt can add to them.
    words |= newer_words(code, (), {})
    translated = (name for each in recipe.lenders for name in each.names())
    listed = [*capitalised, *glossary.names, *translated]
    names = names_in(code, listed, words, recipe.most_names)
    known = {*words, *names}
    lemmas = joined(*({form: each[form] for form in each if form in known} for each in tables))
    glossary.lemmas = lemmas

    further = name_files(code, names + sorted(f"{each}." for each in abbreviations), words)
    further |= synonym_files(
        code,
        known,
        lemmas,
        thesaurus=[sense for each in recipe.thesauri for sense in each.senses()],
        borrowed=[sense for each in recipe.lenders for sense in each.senses()],
        defined=[*glossary.glosses, *glossary.names],
        most=recipe.most_headwords,
    )
    if recipe.definitions:
        further |= glossary.files(words & glossary.glosses.keys(), names)
    return lexicon_files(code, words, counted, further | _licences(code, recipe))


def _licences(code: str, recipe: Recipe) -> dict[str, bytes]:
    files = {"licences/spacy.txt": spacy_licence(code)}
    if wikdict := [*recipe.definitions, *(each.package for each in recipe.lenders)]:
        files["licences/wikdict.txt"] = b"\n".join(map(wikdict_licence, wikdict))
    others = (each for each in recipe.packages if each not in wikdict)
    return files | {f"licences/{each.name}.txt": each.licence() for each in others}


def _rarities(code: str, recipe: Recipe) -> dict[str, int]:
    """From the commonest. A word that only the lender has counted is rarer than all the others."""
    own = rarities(code)
    if not recipe.frequencies_borrowed_from:
        return own
    least = max(own.values()) + LENT_RARER_BY
    lent = rarities(recipe.frequencies_borrowed_from).items()
    return own | {form: max(rarity, least) for form, rarity in lent if form not in own}
