"""The signs that part a word from its clue in a line such as "apple - a fruit"."""

from wordkiln.engine.words.lists.evidence import DIGITS, GRAMMAR, Evidence, is_number, most

_SURE = (
    "\t, - , -- , -> ,->,=>,→, ~ , > , // , # ,…,...,―, − ,- , -, –,– ,—, = ,=,: ,:,：, | ".split(
        ","
    )
)


def clue_signs(sample: list[str], evidence: Evidence) -> list[str]:
    """A sign that words have too, as in x-ray and dan|gos, counts if most lines bear it out."""
    letters = evidence.letters
    signs = [s for s in _SURE if s.strip() not in list(letters) or s[0] == s[-1] == " "]
    if not evidence.alphabet:  # in a language still to be drafted, ":" may mark a long vowel
        signs = [sign for sign in signs if sign != ":"]
    rest = [text for text in sample if len(split_at_sign(text, signs, evidence)) == 1]
    for sign in ("--", "–", "|", "   ", "  ", " / ", ". ", ":", "-", "/"):
        pairs = [text.split(sign, 1) for text in rest if sign in text and sign not in letters]
        pairs = [
            [a, b.strip()]
            for a, b in pairs
            if a and b and not is_within(a, sign == "-", b, evidence)
        ]
        if not pairs:
            continue
        is_usual = (len(pairs) + len(sample) - len(rest)) * 2 > len(sample)
        clued = [sign != "/" and (evidence.is_clue(b) or b.count(" ") > 1) for _, b in pairs]
        is_regular = len(pairs) > 1 and (
            sign == "–" or (evidence.code != "en" and evidence.is_translated(pairs))
        )
        is_plain = sign in ("–", "|", "   ") and (True in clued or (is_usual and sign != "–"))
        if sign == "--" or is_plain or (is_usual and (most(clued) or is_regular)):
            signs.append(sign)
    return signs


def with_plain_signs(text: str, is_only_line: bool, evidence: Evidence) -> str:
    """Puts commas in "cat - dog - pig - hen", and a dash in "apple n. a fruit"."""
    words = text.split()
    if len(words) < 2 or evidence.has_digits:
        return text
    is_dated = text[0] in DIGITS and evidence.is_date(words[0])
    if is_dated and words[1][0] not in DIGITS + "-–—:" and "\t" not in text:
        return words[0] + " - " + " ".join(words[1:])
    if "2." in words or "2)" in words:  # a numbered list that lost its line breaks
        numbers = [word[-1] in ".)" and is_number(word) for word in words]
        if words[-1] != "2." and words[numbers.index(True)][0] == "2" and is_only_line:
            return " ".join(["," if numbered else w for w, numbered in zip(words, numbers)])
    for between in (" - ", " – ", " • ", " · ", " / ", ". ", "  ") if len(words) > 2 else ():
        parts = [part.strip() for part in text.split(between) if part.strip()]
        if len(parts) > 3 - (is_only_line and between != " - ") and " " not in "".join(parts):
            return ",".join(parts) if is_only_line or between != "  " else text
    foreign = [evidence.is_foreign(word) for word in words[:4]]
    if True in foreign and not foreign[0]:  # a change of script parts a word from its translation
        at = foreign.index(True)
        head = " ".join(words[:at])
        if (
            len(words[at]) > 1 - (words[at] >= "\u3040")
            and text.startswith(head + " " + words[at])
            and not any([c in head for c in "-–—:=,;|([/>→.~"])
        ):
            return head + " - " + text[len(head) + 1 :]
    tag = words[1]
    is_tag = tag[-1] in ".)" and tag.strip("().").lower() in GRAMMAR and tag[0] != "A"
    if is_tag and words[2:] and words[2][0] not in "-–—:=|" and "\t" not in text:
        return words[0].rstrip(",") + " - " + " ".join(words[2:])
    return text


def is_within(before: str, is_hyphen: bool, after: str, evidence: Evidence) -> bool:
    """Whether they are the halves of one word: x-ray in a run of words, or Welsh dan|gos."""
    rest = after.replace(";", ",").split(",")
    if "," in before or ";" in before or (len(rest) > 1 and " " not in rest[0] and is_hyphen):
        return True
    alphabet, before, after = evidence.alphabet, before[-3:], after[:3]
    if not alphabet or " " in after:
        return False
    return alphabet.read(before + "|" + after)[0] != alphabet.read(before + after)[0]


def split_at_sign(text: str, signs: list[str], evidence: Evidence) -> list[str]:
    """The word and its clue, or the text alone. The first sign outside brackets parts them."""
    found = [(text.find(sign, 1), -len(sign)) for sign in signs if sign in text]
    found = [place for place in found if place[0] > 0]
    if not found:
        return [text]
    at, size = min(found)
    word, clue = text[:at], text[at - size :].strip()
    if "(" in word and ")" not in word and ")" in clue:
        end = text.find(")", at)
        parts = split_at_sign(text[end:], signs, evidence)
        return [text[:end] + parts[0]] + parts[1:]
    is_sum = evidence.has_digits and all([c in evidence.letters + " " for c in text])
    is_ending = word.endswith(",") and text[at : at + 2] == " -"  # as in "amigo, -a"
    if is_ending and text.count(", -") < 9:
        parts = split_at_sign(text[at + 1 :], signs, evidence)
        return [text[: at + 1] + parts[0]] + parts[1:]
    if is_sum or not clue:
        return [text]
    if clue[:2] in ("- ", "– ", "— ", "= ", "| ", ": "):  # after a tab, spaces or a prefix's hyphen
        word, clue = word + "-" * (text[at : at + 2] == "- "), clue[2:]
    while text[at] in ".…" and clue[1:] and clue[0] in ".… ":  # a row of dots
        clue = clue[1:]
    return [word.strip(), clue]
