"""Packs the files that web/parts.js unpacks.

All are deflated: they are then small on any host and in a single file, and no answer can be read
at a glance.
"""

import json
import zlib
from itertools import pairwise


def pack_text(name: str, text: str) -> bytes:
    if name.startswith("dictionary-"):
        text = _without_shared_beginnings(text.split())
    return zlib.compress(text.encode())


def pack_modules(modules: dict[str, bytes]) -> bytes:
    sizes = json.dumps([(path, len(content)) for path, content in modules.items()])
    return zlib.compress(b"".join([sizes.encode(), b"\n", *modules.values()]), 9)


def _without_shared_beginnings(words: list[str]) -> str:
    """Less than half the download, for sorted words of one length."""
    ends = words[:1]
    for before, word in pairwise(words):
        shared = 0
        while before[shared] == word[shared]:
            shared += 1
        ends.append(word[shared:])
    return " ".join(ends)
