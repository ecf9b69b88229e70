"""The limits on a word list, and the error for one that can't be used."""

from wordrack.errors import WordrackError

LARGEST_FILE = 200_000_000
MOST_WORDS = 5_000_000


def file_error(path: str, fault: str, code: str = "bad-input") -> WordrackError:
    """An error about a user's word list."""
    return WordrackError(code, f'The word list "{path}" {fault}.', "words_file")


def too_large(path: str) -> WordrackError:
    """The error for a list that is past a limit."""
    limits = f"{LARGEST_FILE // 10**6} MB or {MOST_WORDS:,} words"
    return file_error(path, f"is over {limits}; use a shorter list", "too-large")
