"""The HTML that .ipuz has in its clues and titles, to and from plain text."""

import html
import re

_BREAK = re.compile(r"<br\s*/?>|</(?:p|div)>", re.IGNORECASE)
# Many files hold plain text where HTML belongs, so <grin> and a < b are left as they are.
_TAG = re.compile(
    r"</?(?:a|b|big|code|del|div|em|font|i|img|ins|mark|p|s|small|span|strike|strong|sub|sup|tt|u)"
    r"(?:\s+[\w-]+\s*=[^<>]*)?\s*/?>",
    re.IGNORECASE,
)


def plain(markup: object) -> str:
    """A field's text, without its formatting.

    >>> plain("<i>Tom &amp; Jerry</i> star")
    'Tom & Jerry star'
    """
    if isinstance(markup, list | dict):
        raise TypeError(markup)
    text = "" if markup is None else str(markup)
    return html.unescape(_TAG.sub("", _BREAK.sub("\n", text)))


def marked_up(text: str) -> str:
    """Plain text as a field holds it."""
    return html.escape(text, quote=False).replace("\n", "<br>")
