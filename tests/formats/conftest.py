import pytest

from wordrace.formats import read_deck


@pytest.fixture
def read(tmp_path):
    """Save text or bytes under a name, and read it as a deck."""

    def read(content, languages=None, name="lesson.csv", **options):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_deck(path, languages and languages.split(","), **options)

    return read
