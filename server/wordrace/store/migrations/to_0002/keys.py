"""Items' keys, as format 0002 has them."""

from hashlib import blake2b
from unicodedata import normalize


def item_key(mode: str, language: str, text: str) -> int:
    named = f"{mode}\n{language}\n{normalize('NFC', text)}".encode()
    return int.from_bytes(blake2b(named, digest_size=8).digest(), signed=True)
