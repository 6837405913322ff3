"""What makes a sentence, noun or word the same one in every deck and match."""

from hashlib import blake2b
from unicodedata import normalize


def item_key(mode: str, language: str, text: str) -> int:
    """A signed 64-bit number. It is stored, so changing how it is made needs a migration."""
    named = f"{mode}\n{language}\n{normalize('NFC', text)}".encode()
    return int.from_bytes(blake2b(named, digest_size=8).digest(), signed=True)
