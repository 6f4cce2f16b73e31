"""Points in a live game, where everyone has the same word at the same time."""

from wordkiln.engine.rules.round import Round

PER_GUESS = 1000  # for the guess that wins, and for each that is left over
HALVED_AFTER = 30_000  # milliseconds


def race_points(played: Round) -> int:
    """Speed earns less than one guess does, so it only parts players who needed as many."""
    if not played.won:
        return 0
    taken = max(0, played.at - played.record["began"])
    for_speed: int = (PER_GUESS - 1) * HALVED_AFTER // (HALVED_AFTER + taken)
    return (played.tries + 1 - len(played.guesses)) * PER_GUESS + for_speed


def ranks(totals: list[int]) -> dict[int, int]:
    """By total. Players who are level share the higher rank."""
    found: dict[int, int] = {}
    for above, total in enumerate(sorted(totals, reverse=True)):
        found.setdefault(total, above + 1)
    return found
