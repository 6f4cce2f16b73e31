import unicodedata

import pytest

from tests.spoken import keys, language
from wordkiln.compiler.language import UnknownLetter, draft_language

TONES = ("", "\u0300", "\u0301", "\u0303", "\u0309", "\u0323")
VIETNAMESE = [
    *(unicodedata.normalize("NFC", vowel + tone) for vowel in "aăâeêioôơuưy" for tone in TONES),
    "bcdđghklmnpqrstvx",
]


@pytest.mark.parametrize(
    ("code", "words", "first"),
    [
        ("ta", ["தமிழ்", "அம்மா", "கொடி", "பௌர்ணமி"], "த மி ழ்"),
        ("bn", ["বন্ধু", "বাংলা", "বাড়ি"], "ব ন্ধু"),
        ("th", ["น้ำแข็ง", "ที่นี่"], "น้ ำ แ ข็ ง"),
        ("sv", ["Räka", "sjö-man", "ÅR"], "r ä k a"),
        ("tli", ["X\u0331aatʼ", "xaat'"], "x\u0331 a a t ʼ"),
        ("az", ["İNCİ", "QIZ"], "i n c i"),
        ("az", ["İNCİ"], "i n c i"),
        ("yi", ["שלום", "מאמע"], "ש ל ו מ"),
        ("jje", ["하르방"], "ㅎ ㅏ ㄹ ㅡ ㅂ ㅏ ㅇ"),
        ("vi", ["Việt", *VIETNAMESE], "v i ệ t"),
        ("qaa", ["1+2=3", "👩‍🚀🍎"], "1 + 2 = 3"),
    ],
)
def test_a_draft_reads_and_types_every_word_of_its_list(code, words, first):
    drafted = language(draft_language(code, words))
    assert drafted.split(words[0]) == first.split()
    assert all(drafted.can_type(drafted.split(word)) for word in words)


def test_a_draft_is_a_plain_mapping_for_the_maker_to_edit():
    assert draft_language("FA", ["آب", "باب"]) == {
        "code": "fa",
        "letters": ["ا", "آ", "ب"],
        "keyboard": ["ب آ ا"],
        "direction": "rtl",
    }


def test_a_mostly_latin_list_gets_qwerty():
    swedish = language(draft_language("sv", ["abcdefghijklmnoprstuvxy", "åäö"]))
    assert keys(swedish)[0].startswith("e r t y u i o p")


def test_stray_punctuation_does_not_become_a_letter():
    with pytest.raises(UnknownLetter, match="not a letter of Swedish"):
        language(draft_language("sv", ["hej!", "co2"])).split("hej!")
