"""What `wordrack serve` answers: the API under /v1/, and the page everywhere else."""

import threading

from wordrack.errors import WordrackError
from wordrack.solver import Solver, word_data
from wordrack.web.api import PREFIX, not_allowed, respond
from wordrack.web.exchange import HttpRequest, HttpResponse, cacheable, fitted, problem_response
from wordrack.web.policy import SECURITY_HEADERS, cache_control, content_type
from wordrack.web.site import Site


class PageAndApi:
    """A function from requests to responses. The page follows changes to the word data."""

    def __init__(self, solver: Solver) -> None:
        self._solver = solver
        self._site: Site | None = None
        self._lock = threading.Lock()

    def __call__(self, request: HttpRequest) -> HttpResponse:
        try:
            response = None if request.path.startswith(PREFIX) else self._file(request)
        except WordrackError as error:
            response = fitted(problem_response(error), request)
        return response or respond(self._solver, request)

    def site(self) -> Site:
        """The site for the word data as it is now."""
        source, lexicon = word_data(self._solver)
        with self._lock:
            if not self._site or self._site.manifest != source.manifest():
                self._site = Site(source, lexicon, api=PREFIX.lstrip("/"), squeezed=False)
            return self._site

    def _file(self, request: HttpRequest) -> HttpResponse | None:
        path = request.path.removeprefix("/") or "index.html"
        content = self.site().files.get(path)
        if content is None:
            return None
        if request.method not in ("GET", "HEAD"):
            return fitted(not_allowed(request, ("GET", "HEAD")), request)
        response = HttpResponse(
            200, SECURITY_HEADERS | {"Content-Type": content_type(path)}, content()
        )
        compress = not path.endswith((".pack", ".png", ".woff2"))
        return fitted(cacheable(response, cache_control(path)), request, compress=compress)
