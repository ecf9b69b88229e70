"""The static site: the page's built files and an index, named by their content.

    index.html, sw.js, ...   keep their names, so they must not be cached without asking
    app-HASH/                the page's modules and styles, with release.js
    python-HASH/             Pyodide and the solver
    licences-HASH/           the licences of the page, and of each language's word data
    data/SECTION.pack        the index

The page unpacks the big files itself, since plain file hosts compress little or nothing. A `.pack`
is gzip. What every visitor downloads, which is Python and the default language, is `.xz` instead:
see `squeezing`.
"""

import gzip
import json
import zlib
from collections.abc import Callable, Mapping
from functools import cache, partial
from hashlib import sha256
from pathlib import Path
from string import Template
from typing import Any
from urllib.parse import urlencode, urlsplit

from wordrack.errors import WordrackError
from wordrack.language.language import Language
from wordrack.language.languages import language_of
from wordrack.lexicon.alphabet import Alphabet
from wordrack.lexicon.alphabets import DEFAULT_LANGUAGE
from wordrack.lexicon.index import Lexicon
from wordrack.lexicon.manifest import NAME_DIGITS, Edition, Section, damaged_section, read_manifest
from wordrack.lexicon.source import Source
from wordrack.messages import Message
from wordrack.puzzles.board.games import GAMES, spelled, tile_set
from wordrack.puzzles.game.rounds import DIFFICULTIES
from wordrack.solver import OPERATIONS
from wordrack.version import __version__
from wordrack.web import squeezing
from wordrack.web.openapi import document
from wordrack.web.policy import page_policy
from wordrack.web.worker import CROSSWORD_PARTS

PAGE = Path(__file__).parent.parent / "page"
HASH_DIGITS = 12
# These switch a site to a new release, so they are written last, and in this order.
SWITCHES = ("index.html", "sw.js")
PLAN_START = "self.PLAN = "

Files = dict[str, bytes]


class Site:
    """`files` gives each path's content when called, in an order that is safe to publish in.

    A site that isn't `squeezed` has only gzip, and so is larger but quick to make.
    """

    def __init__(
        self, source: Source, default_lexicon: str, api: str | None, *, squeezed: bool = True
    ) -> None:
        if not PAGE.is_dir():
            raise WordrackError("unavailable", Message("site-page-missing"))
        self.manifest = source.manifest()
        editions = read_manifest(self.manifest)
        python = _under_hash("python", _built("python"))
        python_files = {Path(path).stem: _entry(path, data) for path, data in python.items()}
        self.files: dict[str, Callable[[], bytes]] = {}
        self._digests: dict[str, str] = {}  # Of what is packed only when it is asked for.
        for entry in python_files.values():
            if squeezed and entry["packed"]:
                self._add(entry, squeezing.SUFFIX, partial(_repacked, python.pop(entry["path"])))
        licences = _under_hash("licences", _built("licences"))
        usual = {s for each in editions if each.name == DEFAULT_LANGUAGE for s in each.sections}
        in_xz = usual if squeezed else set()
        data = {each.name: self._add_sections(source, each, in_xz) for each in editions}
        languages = {each.language: language_of(Lexicon(each, source)) for each in editions[::-1]}
        release = {
            "version": __version__,
            "api": api,
            "python": python_files,
            "licences": {Path(path).stem: path for path in licences},
            "defaultLexicon": default_lexicon,
            "lexicons": [_facts(each) | {"sections": _brief(data[each.name])} for each in editions],
            "difficulties": DIFFICULTIES,
            "alphabets": {code: _writing(each.alphabet) for code, each in languages.items()},
            "withDialects": [code for code, each in languages.items() if each.has_dialects],
            "games": {name: _looks(name, languages) for name in GAMES},
        }
        groups = {"python": list(python_files.values())}
        groups |= {f"lexicon/{name}": sections for name, sections in data.items()}
        # The page never downloads this group. It tells a later `site` which files were ours.
        groups["licences"] = [_entry(path, text) for path, text in licences.items()]
        fixed = python | licences | _page(release, self.manifest.decode(), groups)
        self.files |= {path: partial(bytes, content) for path, content in fixed.items()}

    def is_whole(self, path: str, content: bytes) -> bool:
        """Whether some bytes will do for one of the files. Unpacking is quicker than packing."""
        if path not in self._digests:
            return content == self.files[path]()
        if path.endswith(squeezing.SUFFIX):
            return squeezing.holds(content, self._digests[path])
        try:
            return sha256(gzip.decompress(content)).hexdigest() == self._digests[path]
        except (EOFError, gzip.BadGzipFile, zlib.error):
            return False

    def _add(self, entry: dict[str, Any], suffix: str, content: Callable[[], bytes]) -> None:
        """Add a packed file, and give the path in its entry that kind's suffix."""
        path = entry["path"] = entry["path"].removesuffix(".pack") + suffix
        self.files[path], self._digests[path] = cache(content), entry["sha256"]

    def _add_sections(
        self, source: Source, edition: Edition, in_xz: set[Section]
    ) -> list[dict[str, Any]]:
        """A section that several lexicons share is one file."""
        entries = list(map(_section_entry, edition.sections))
        for entry, section in zip(entries, edition.sections, strict=True):
            if section in in_xz:
                self._add(entry, squeezing.SUFFIX, partial(_squeezed, source, section, edition))
            else:
                self._add(entry, ".pack", partial(_packed, source, section))
        return entries


def _page(release: Mapping[str, Any], manifest: str, groups: Mapping[str, object]) -> Files:
    root = _built("root")
    sources = _built("app") | {"openapi.json": json.dumps(document()).encode()}
    sources["release.js"] = f"export const release = {json.dumps(release)};\n".encode()
    sources["manifest.js"] = f"export const manifest = {json.dumps(manifest)};\n".encode()
    sources["reference.js"] = f"export const operations = {json.dumps(_reference())};\n".encode()
    app = _under_hash("app", sources, also=root)
    folder = next(iter(app)).partition("/")[0]

    links = [f'<link rel="stylesheet" href="{path}">' for path in app if path.endswith(".css")]
    links.append(f'<link rel="modulepreload" href="{folder}/release.js">')
    api = urlsplit(release["api"] or "")
    policy = page_policy(f"{api.scheme}://{api.netloc}" if api.netloc else None)
    template = Template(root.pop("index.html").decode())
    index = template.substitute(app=folder, links="\n".join(links), policy=policy).encode()
    # The service worker keeps a copy under a name that no other release has. It doesn't end in
    # .html, since some hosts add scripts to such files, and its hash would then be wrong.
    page = f"{folder}/index.page"
    app[page] = index

    shell: list[dict[str, Any]] = []
    translations: dict[str, list[dict[str, Any]]] = {}  # Each is kept offline only if it is used.
    for path, content in app.items():
        locale = Path(path).parent.name if "/translations/" in path else None
        group = translations.setdefault(f"translation/{locale}", []) if locale else shell
        group.append(_entry(path, content))
    groups = {**groups, **translations}
    script = root.pop("sw.js").decode()
    digests = {name: sha256(content).hexdigest() for name, content in root.items()}
    plan = json.dumps({"page": page, "shell": shell, "groups": groups, "root": digests})
    switches = {"index.html": index, "sw.js": f"{PLAN_START}{plan};\n{script}".encode()}
    return app | root | {name: switches[name] for name in SWITCHES}


def _built(folder: str) -> Files:
    paths = sorted(path for path in (PAGE / folder).rglob("*") if path.is_file())
    return {path.relative_to(PAGE / folder).as_posix(): path.read_bytes() for path in paths}


def _under_hash(name: str, files: Files, also: Mapping[str, bytes] = {}) -> Files:
    digest = sha256()
    for path, content in [*files.items(), *also.items()]:
        digest.update(f"{path} {len(content)} ".encode() + content)
    return {f"{name}-{digest.hexdigest()[:HASH_DIGITS]}/{path}": files[path] for path in files}


def _entry(path: str, content: bytes) -> dict[str, Any]:
    packed = path.endswith(".pack")
    plain = gzip.decompress(content) if packed else content
    return {"path": path, "size": len(plain), "sha256": sha256(plain).hexdigest(), "packed": packed}


def _facts(edition: Edition) -> dict[str, Any]:
    facts = {name: getattr(edition, name) for name in ("name", "language", "size")}
    remark = edition.remark.text if edition.remark else None
    own = {} if edition.alphabet.title else {"alphabet": _writing(edition.alphabet)}
    return facts | {"remark": remark, "is_selection": edition.is_selection} | own


def _section_entry(section: Section) -> dict[str, Any]:
    path = f"data/{section.name.removesuffix('.bin')}.pack"
    facts = {"size": section.size, "sha256": section.sha256, "packed": True}
    optional = {"forCrosswords": True} if section.part in CROSSWORD_PARTS else {}
    return {"name": section.name, "path": path, **facts, **optional}


def _brief(entries: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Whole hashes would be a twentieth of a first visit's bytes, and the solver checks those."""
    return [each | {"sha256": each["sha256"][:NAME_DIGITS]} for each in entries]


def _read(source: Source, section: Section) -> bytes:
    data = source.read(section.name)
    if not section.matches(data):
        raise damaged_section(section.name)
    return data


def _packed(source: Source, section: Section) -> bytes:
    return gzip.compress(_read(source, section), compresslevel=5, mtime=0)


def _squeezed(source: Source, section: Section, edition: Edition) -> bytes:
    data, alphabet = _read(source, section), edition.alphabet
    return squeezing.squeeze(data, squeezing.steps_for(section.name, data, alphabet))


def _repacked(packed: bytes) -> bytes:
    return squeezing.squeeze(gzip.decompress(packed), [])


def _looks(name: str, languages: Mapping[str, Language]) -> dict[str, object]:
    """What the page draws of a board game: its squares, and the values on its tiles."""
    game = GAMES[name]
    played = (each for each in languages.values() if name in each.tile_sets)
    tile_sets = {each.code: tile_set(name, each).values for each in played}
    values = {k: {spelled(tile): n for tile, n in each.items()} for k, each in tile_sets.items()}
    return {"title": game.title, "layout": game.layout, "values": values}


def _writing(alphabet: Alphabet) -> dict[str, Any]:
    """What the page needs of an alphabet, to case typed letters and to count them as tiles."""
    wanted = ("title", "letters", "folds", "capitals")
    return {name: fact for name, fact in alphabet.data().items() if name in wanted}


def _reference() -> list[dict[str, Any]]:
    """What the About view says of the API."""
    return [
        {
            "name": name,
            "summary": each.summary,
            "example": f"{name}?{urlencode(each.examples[0].params, True, ':,?')}".rstrip("?"),
            "params": [[param, about.about] for param, about in each.request.params.items()],
        }
        for name, each in OPERATIONS.items()
    ]
