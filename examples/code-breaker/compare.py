"""How close a row of pegs is to the code."""


def compare(row: str, code: str) -> dict[str, int]:
    """`exact` pegs are in the right place; `near` ones have the right colour in another place."""
    exact = sum(1 for i, peg in enumerate(row) if peg == code[i])
    shared = sum(min(row.count(peg), code.count(peg)) for peg in set(row))
    return {"exact": exact, "near": shared - exact}
