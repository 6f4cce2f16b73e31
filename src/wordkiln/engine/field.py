"""The field: the answers still possible. Words here are coded, and marks are the standard ones."""

from wordkiln.engine.marks import score


def split(guess: str, field: list[str]) -> dict[tuple[str, ...], list[str]]:
    """The field, parted by the marks that `guess` would get from each word."""
    # Marks depend only on where a word matches the guess and how often it has each of the guess's
    # tiles. A sum of weights captures that several times faster than scoring every word.
    base = len(guess) + 1
    counts: dict[str, int] = {}
    for tile in guess:
        counts[tile] = counts.get(tile) or (base ** len(counts)) << len(guess)
    weights = [counts | {tile: counts[tile] + (1 << place)} for place, tile in enumerate(guess)]
    alike: dict[int, list[str]] = {}
    for word in field:
        key = place = 0
        for tile in word:
            if tile in counts:
                key += weights[place][tile]
            place += 1  # noqa: SIM113 (enumerate allocates, and this is the hot loop)
        if key in alike:
            alike[key].append(word)
        else:
            alike[key] = [word]
    parts: dict[tuple[str, ...], list[str]] = {}
    for words in alike.values():
        parts.setdefault(tuple(score(guess, words[0])), []).extend(words)
    return parts


def narrow(field: list[str], guess: str, answer: str) -> list[str]:
    """The words that would have marked `guess` as `answer` did, sorted."""
    return sorted(split(guess, field).get(tuple(score(guess, answer)), []))
