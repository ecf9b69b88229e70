"""`wordrack site`: the page as files for any host."""

import re
from pathlib import Path

from wordrack.cli.arguments import Parser, solver_for
from wordrack.cli.progress import showing_progress
from wordrack.cli.terminal import FOUND
from wordrack.errors import WordrackError, printable
from wordrack.lists.chosen import OPTION_HELP, WithLanguages
from wordrack.messages import Message, clipped
from wordrack.solver import word_data
from wordrack.web.site import Site
from wordrack.web.site_folder import write_site

ABOUT = (
    "Write the page as static files, which work on any file host and under any path. "
    "An earlier copy in the folder is replaced, and other files are left alone."
)
EXAMPLES = [
    ("Write it, to be uploaded", "wordrack site public"),
    ("With only English and Norwegian", "wordrack site public --languages en,nb"),
]
API_URL = re.compile(r"((https?://[\w.:\[\]-]+)?(/[\w.~-]+)*)/?", re.ASCII)


def parser() -> Parser:
    """The command's arguments."""
    parser = Parser("site", "DIR [options]", ABOUT, EXAMPLES)
    parser.add_argument("folder", metavar="DIR", type=Path, help="Where to write it.")
    parser.add_argument(
        "--api", metavar="URL", help="A wordrack server to answer while the solver downloads."
    )
    parser.add_argument("--languages", metavar="CODES", help=OPTION_HELP)
    parser.add_word_data(wordle=True)
    return parser


def run(arguments: list[str]) -> int:
    """Write the site."""
    options = parser().read(arguments)
    source, default_lexicon = word_data(solver_for(options))
    if options.languages:
        source = WithLanguages(source, options.languages)
    site = Site(source, default_lexicon, api=options.api and _api(options.api))
    folder: Path = options.folder
    try:
        with showing_progress():
            size = write_site(site, folder)
    except OSError as error:
        reason = str(error.strerror).lower()
        said = Message("site-folder-unwritable", path=str(folder), reason=reason)
        raise WordrackError("bad-input", said) from error
    print(printable(f"Wrote {len(site.files)} files, {size / 1e6:.1f} MB, to {folder}"))
    return FOUND


def _api(url: str) -> str:
    if not (found := API_URL.fullmatch(url)):
        raise WordrackError("bad-input", Message("site-api-invalid", url=clipped(url)))
    return f"{found[1].removesuffix('/v1')}/v1/"
