"""The game's only code: which colour each tile and key gets."""

WORST_TO_BEST = ["absent", "present", "correct"]


def colour(guesses: list[str], target: str) -> dict[str, object]:
    """The marks of each guess, each letter's best mark, and the latest guess's marks in words."""
    rows = []
    said = ""
    keys: dict[str, str] = {}
    for guess in guesses:
        # Exact matches claim their letters first; the rest can each be claimed once.
        spare = [wanted for i, wanted in enumerate(target) if guess[i] != wanted]
        marks = []
        for i, letter in enumerate(guess):
            mark = "correct" if letter == target[i] else "absent"
            if mark == "absent" and letter in spare:
                spare.remove(letter)
                mark = "present"
            marks.append(mark)
            keys[letter] = max(mark, keys.get(letter, mark), key=WORST_TO_BEST.index)
        rows.append(marks)
        said = ", ".join([letter.upper() + " " + marks[i] for i, letter in enumerate(guess)])
    return {"rows": rows, "keys": keys, "said": said}
