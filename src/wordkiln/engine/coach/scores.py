"""Skill and luck, from the sizes of the parts that a guess divides the field into."""

import math

from wordkiln.engine.coach.ranking import MOST_FIELD

TOP = 99


def average_left(sizes: list[int], field_size: int) -> float:
    """How many words a guess leaves, over all the answers possible. A win leaves none."""
    if field_size <= MOST_FIELD:
        return sum([size * size for size in sizes]) / field_size
    # From a sample: the word itself, and each other word as often as two sampled ones met.
    pairs = sum([size * (size - 1) for size in sizes])
    return 1 + (field_size - 1) * pairs / (MOST_FIELD * (MOST_FIELD - 1))


def about_as_good(average: float, best_average: float) -> bool:
    return average <= best_average * 1.1 + 0.25


def skill(average: float, best_average: float, field_size: int) -> int:
    """The guess's progress as a share of the best one's; halving the field twice counts double."""
    if average <= best_average:
        return TOP
    progress = math.log((field_size + 1) / (average + 1))
    return _scaled(progress / math.log((field_size + 1) / (best_average + 1)))


def luck(sizes: list[int], left: int, field_size: int) -> int:
    """The share of answers that would have left more than `left`, ties counting half."""
    judged = min(field_size, MOST_FIELD)
    worse = sum([size for size in sizes if size > left])
    alike = sum([size for size in sizes if size == left]) if left else judged - worse
    return _scaled((worse + alike / 2) / judged)


def _scaled(share: float) -> int:
    # A hair over a half, so that two interpreters' logarithms cannot round apart.
    return max(0, int(TOP * share + 0.500001))
