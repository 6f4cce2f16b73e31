"""Does the coach's jobs (see engine/coach/ranking.py) as web/rank-worker.js does in the page."""

import numpy as np

from wordkiln.engine.coach.ranking import SHORTLIST, Job, Ranking
from wordkiln.solver.matrix import pattern_pieces, patterns


def rank(job: Job) -> Ranking:
    guesses, sample, field = (text.split() for text in job)
    if sample:
        guesses = _cheapest_first(guesses, sample)[:SHORTLIST]
    best = _cheapest_first(guesses, field)[0]
    found, sizes = np.unique(patterns([best], field), return_counts=True)
    return best, sorted(sizes[found != 3 ** len(best) - 1].tolist())


def _cheapest_first(guesses: list[str], field: list[str]) -> list[str]:
    win = 3 ** len(field[0]) - 1
    costs: list[int] = []
    for piece in pattern_pieces(guesses, field):
        rows = piece.astype(np.uint32, order="C")
        rows.sort()
        starts = np.ones(rows.shape, bool)
        np.not_equal(rows[:, 1:], rows[:, :-1], out=starts[:, 1:])
        cells = np.flatnonzero(starts)
        squares = np.diff(cells, append=rows.size) ** 2 * (rows.ravel()[cells] != win)
        first_of_row = cells.searchsorted(np.arange(0, rows.size, len(field)))
        costs += np.add.reduceat(squares, first_of_row).tolist()
    return [guess for _, guess in sorted(zip(costs, guesses, strict=True))]
