import pytest

import wordrack


@pytest.fixture
def read(tmp_path):
    """Reads a file that has this content."""

    def read_content(content, name="puzzle", **options):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return wordrack.read_puzzle(tmp_path / name, **options)

    return read_content


@pytest.fixture
def refused(read):
    """The error that reading such a file gives."""

    def error_of(*arguments, **options):
        with pytest.raises(wordrack.WordrackError) as caught:
            read(*arguments, **options)
        return caught.value

    return error_of
