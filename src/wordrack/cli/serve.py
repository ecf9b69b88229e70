"""`wordrack serve`: the page and the API on this machine."""

import logging
import sys

from wordrack.cli.arguments import Parser, solver_for
from wordrack.cli.terminal import FOUND, Screen
from wordrack.errors import WordrackError
from wordrack.operations.kinds import Whole
from wordrack.web.local import PageAndApi
from wordrack.web.server import Server

ABOUT = "Serve the page at / and the API at /v1/. The first line of output holds the address."
EXAMPLES = [("On the usual port", "wordrack serve"), ("On any free one", "wordrack serve --port 0")]
PORTS = Whole(0, 65535)
USUAL_PORT = 8642  # Fixed, because browsers keep a page's data by its origin.


def parser() -> Parser:
    """The command's arguments."""
    parser = Parser("serve", "[options]", ABOUT, EXAMPLES)
    parser.add_argument(
        "--host", default="127.0.0.1", help="The address to listen on. Default: %(default)s."
    )
    parser.add_argument(
        "--port", default=str(USUAL_PORT), help="0 picks a free one. Default: %(default)s."
    )
    parser.add_word_data(wordle=True)
    return parser


def run(arguments: list[str]) -> int:
    """Serve until interrupted."""
    options = parser().read(arguments)
    port = PORTS.read(options.port, "--port")
    solver = solver_for(options)
    solver.lexicons()  # Word data that can't be read is reported now, not at the first request.

    logging.basicConfig(format="%(asctime)s %(message)s")
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    answer = PageAndApi(solver)
    server = Server(answer, options.host, port)
    print(f"wordrack is at {server.url}", flush=True)
    Screen(sys.stderr).remark("Open that in a browser. The API is under v1/, and Ctrl-C stops it.")
    try:
        answer.site()
    except WordrackError as error:
        Screen(sys.stderr).remark(f"Only the API is served. {error}")
    server.run()
    return FOUND
