"""Labels such as "Week 2", "2. hét" and "2과", which name a part of a list."""

from wordkiln.engine.words.lists.evidence import DIGITS, Evidence, plain_digits
from wordkiln.engine.words.lists.names import plain

_PARTS = (
    "week unit lesson list set chapter day group level part term round section topic year grade "
    "wk autumn spring summer page "
    "semana unidad lección semaine unité leçon woche lektion kapitel wythnos неделя урок"
).split()
# These count only in a game of their language, where the number may also come first.
_OWN_PARTS = (
    "af week les tema,ar الأسبوع الدرس الوحدة,bg седмица урок тема,ca setmana lliçó unitat tema,"
    "cs týden lekce,cy uned gwers,da uge lektion,de woche lektion einheit,"
    "el εβδομάδα μάθημα ενότητα,es tema lista,et nädal tund,eu astea gaia unitatea,fa هفته درس,"
    "fi viikko kappale,fr liste chapitre,ga seachtain ceacht aonad,gl unidade tema,"
    "he שבוע שיעור יחידה,hi सप्ताह पाठ,hr tjedan lekcija,hu hét lecke,id minggu pelajaran bab,"
    "is vika kafli,it settimana lezione unità,ja 週 課,ko 과 주 주차 단원,lt savaitė pamoka,"
    "lv nedēļa stunda,mk недела лекција,nb uke leksjon kapittel,nl les thema hoofdstuk,"
    "nn veke leksjon kapittel,pl tydzień lekcja rozdział,pt unidade lição aula lista,"
    "ro săptămâna lecția unitatea,ru неделя урок тема,sk týždeň lekcia,sl teden lekcija,"
    "sr недеља лекција,sv vecka läxa,tr hafta ünite ders,uk тиждень урок тема"
)
_OWN = {own[:2]: own.split()[1:] for own in _OWN_PARTS.split(",")}
_ORDINALS = (
    "one two three four five six seven eight nine ten eleven twelve a b c d i ii iii iv v"
).split()
_LONGEST = 80  # characters


def is_part(name: str, evidence: Evidence) -> bool:
    """Whether it is like "Week" or "Unit"."""
    name = plain(name, evidence)
    return name in _PARTS or name in _OWN.get(evidence.code, [])


def is_label(text: str, evidence: Evidence) -> bool:
    """Whether it is like "Week 2", "2. hét" or "Unit One: Pets"."""
    if text.isalpha() or len(text) > _LONGEST:
        return False
    text, own = plain_digits(text), _OWN.get(evidence.code, [])
    rest = text.replace("第", "", 1).lstrip(DIGITS)
    if 0 < len(text) - len(rest) < 4:
        return evidence.lower(rest.split(":")[0].strip(". ")) in own
    has_colon = ":" in text
    for sign in (":", "#", "№", "n°", "nº", "N°", " nr."):
        text = text.replace(sign, " ")
    words = text.split()
    if len(words) == 1 and words[0][-1] in DIGITS:  # Week2
        words = [words[0].rstrip(DIGITS), "1"]
    if len(words) < 2 or evidence.lower(words[0]) not in _PARTS + own:
        return False
    if words[1][0] in DIGITS:  # "day 5400" is from a list of counts
        return len(words[1]) < 3 or bool(words[1].strip(DIGITS))
    is_ordinal = words[1].lower() in _ORDINALS and evidence.lower(words[0]) in _PARTS
    return is_ordinal and (len(words) == 2 or has_colon)


def are_labels(texts: list[str], evidence: Evidence) -> bool:
    return len(texts) > 1 and all([is_label(text, evidence) for text in texts])


def is_series(texts: list[str], evidence: Evidence) -> bool:
    """Labels of any other name show it by counting, as "Woordpakket 7" and "Woordpakket 8" do."""
    counts = [counted(text, evidence) for text in texts]
    stem, first = counts[0]
    return bool(stem and texts[1:]) and counts == [(stem, first + at) for at in range(len(texts))]


def counted(text: str, evidence: Evidence) -> tuple[str, int]:
    """The name and the number of "Blok 2" or "Blok 2: Herfst"; of anything else, "" and 0."""
    text = plain_digits(text[:_LONGEST]).split(":")[0]
    stem = text.rstrip(DIGITS)
    is_counted = 0 < len(text) - len(stem) < 3 and not evidence.has_digits
    if is_counted and stem[-1:] == " " and evidence.may_be_title(stem):
        return stem, int(text[len(stem) :])
    return "", 0
