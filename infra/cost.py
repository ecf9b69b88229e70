"""What requests cost: AWS's list prices in us-east-1, in US dollars, with no free tier."""

from collections.abc import Mapping

from wordrack.solver import OPERATIONS
from wordrack.web.bounds import is_search

LAMBDA_SECOND = 1769 / 1024 * 0.0000133334  # arm64, by the GB-second.
LAMBDA_REQUEST = 0.20e-6
GATEWAY_REQUEST = 1.00e-6
CLOUDFRONT_REQUEST = 1.00e-6
LOGS_REQUEST = 1200 * 0.50e-9  # About 1,200 bytes, at $0.50 a GB.
BYTE_SENT = 0.09e-9

# The costliest requests that the limits allow, with room for a slower core.
SLOWEST_LOOKUP_SECONDS = 2  # `moves`, with many blanks on a board made to be slow.
SLOWEST_SEARCH_SECONDS = 6
LARGEST_LOOKUP_BYTES = 400_000
LARGEST_SEARCH_BYTES = 1_500_000

DAY = 86_400
SEARCHES = [name for name, each in OPERATIONS.items() if is_search(each)]
# A batch is throttled like a search, and bounded to cost no more.
COSTLY_ROUTES = len(SEARCHES) + 1


def request_cost(seconds: float, size: int) -> float:
    """One request that misses CloudFront's cache."""
    fixed = LAMBDA_REQUEST + GATEWAY_REQUEST + CLOUDFRONT_REQUEST + LOGS_REQUEST
    return fixed + seconds * LAMBDA_SECOND + size * BYTE_SENT


def worst_day(settings: Mapping[str, str]) -> float:
    """A day with every route at its throttle, and every request the costliest one."""
    lookups = float(settings["Rate"]) * DAY
    searches = float(settings["SearchRate"]) * DAY * COSTLY_ROUTES
    seconds = lookups * SLOWEST_LOOKUP_SECONDS + searches * SLOWEST_SEARCH_SECONDS
    if cap := int(settings["MaxConcurrency"]):
        seconds = min(seconds, cap * DAY)
    return (
        lookups * request_cost(0, LARGEST_LOOKUP_BYTES)
        + searches * request_cost(0, LARGEST_SEARCH_BYTES)
        + seconds * LAMBDA_SECOND
    )
