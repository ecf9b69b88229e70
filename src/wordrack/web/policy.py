"""The headers that the page is served with. template.yaml gives CloudFront the same ones."""

import re
from pathlib import PurePosixPath

NAMED_BY_CONTENT = re.compile(
    r"(app|licences|python)-[0-9a-f]{12}/.*|data/[\w-]+\.[0-9a-f]{16}\.(pack|xz)"
)

_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}


def page_policy(api_origin: str | None = None, scripts: str = "'self'") -> str:
    """The content security policy, as far as a <meta> tag can hold it."""
    # The page calls a search off by revoking a blob that its worker reads.
    connect = f"'self' blob: {api_origin}" if api_origin else "'self' blob:"
    return (
        f"default-src 'none'; script-src {scripts} 'wasm-unsafe-eval'; style-src 'self'; "
        f"img-src 'self'; font-src 'self'; connect-src {connect}; worker-src 'self'; "
        "manifest-src 'self'; base-uri 'none'; form-action 'none'"
    )


# The worker imports Pyodide's JavaScript from a blob. The page's own <meta> still forbids that.
_WORKER_POLICY = page_policy(scripts="'self' blob:")

SECURITY_HEADERS = {
    "Content-Security-Policy": f"{_WORKER_POLICY}; frame-ancestors 'none'",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Permissions-Policy": "camera=(), geolocation=(), microphone=()",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}


def content_type(path: str) -> str:
    """A file's media type. `mimetypes` would depend on the machine's own tables."""
    return _TYPES.get(PurePosixPath(path).suffix, "application/octet-stream")


def cache_control(path: str) -> str:
    """How long a file may be kept."""
    return "public, max-age=31536000, immutable" if NAMED_BY_CONTENT.fullmatch(path) else "no-cache"
