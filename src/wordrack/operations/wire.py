"""Requests and results as JSON text, for `batch`, HTTP and the page's worker alike."""

import json
from typing import Any

from wordrack.errors import WordrackError, quoted

LARGEST_REQUEST = 16 * 1024


def read_object(data: bytes, what: str) -> dict[str, Any]:
    """The JSON object that a user sent. `what` names it in errors: "The line", say."""
    if len(data) > LARGEST_REQUEST:
        raise oversized(what)
    try:
        value = json.loads(data.decode("utf-8-sig"), object_pairs_hook=_without_repeats)
    except UnicodeDecodeError:
        fault = "is not UTF-8; send it in that encoding"
    except json.JSONDecodeError as error:
        cause = error.msg.lower().removesuffix(" at")
        fault = f"is not valid JSON ({cause} at character {error.pos + 1}); mend it"
    except (ValueError, RecursionError):
        fault = "holds a huge number or too deep a nesting; send one flat object"
    else:
        if isinstance(value, dict):
            return value
        fault = "is not a JSON object; put its fields between { and }"
    raise WordrackError("bad-input", f"{what} {fault}.")


def oversized(what: str) -> WordrackError:
    """The error for a request that is past the limit."""
    return WordrackError("too-large", f"{what} is over {LARGEST_REQUEST // 1024} KB; send less.")


def write_json(value: object) -> str:
    """A result or a problem on one line."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = {}
    for name, value in pairs:
        if name in fields:
            raise WordrackError("bad-input", f"{quoted(name)} is given twice; give it once.")
        fields[name] = value
    return fields
