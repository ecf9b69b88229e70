import pytest

from tests.fixtures.plain_puz import puz_bytes

pytestmark = pytest.mark.slow

OPEN_AND_SAVE = """async (bytes) => {
    const app = document.querySelector("script[type=module]").src;
    const { readPuzzle, writePuzzle } = await import(new URL("engine/puzzle-files.js", app));
    const read = (content) => readPuzzle(new File([content], "mine"), "en");
    const puzzle = await read(await writePuzzle(await read(new Uint8Array(bytes)), "ipuz"));
    const saved = await (await writePuzzle(puzzle, "puz")).arrayBuffer();
    const cut = await read(saved.slice(0, 60)).catch((problem) => problem.named.message);
    return { puzzle, saved: [...new Uint8Array(saved)], cut };
}"""


def test_puzpy_opens_and_saves_a_file_in_the_browser(site, revisit):
    clues = ["“Feline”", "Stick", "Necktie", "Sheep"]
    data = puz_bytes(["CAT", "U.I", "EWE"], clues, GEXT=bytes([0x80] + [0] * 8))
    done = revisit(site).evaluate(OPEN_AND_SAVE, list(data))
    assert done["puzzle"] == {
        "solution": ["cat", "u#i", "ewe"],
        "entered": ["...", ".#.", "..."],
        "across": {"1": "“Feline”", "3": "Sheep"},
        "down": {"1": "Stick", "2": "Necktie"},
        "circles": [[1, 1]],
        **dict.fromkeys(["title", "author", "copyright", "notes"], ""),
    }
    assert (bytes(done["saved"]), done["cut"]) == (data, "puzzle-file-damaged")
