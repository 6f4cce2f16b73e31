"""The list reader as the browser has it: with no dictionary, and on both interpreters."""

import json
import random

from tests.micropython import run_both
from wordkiln.compiler.language import load_language
from wordkiln.compiler.problems import Problems

SCRIPT = """
from wordkiln.engine.words.alphabet import Alphabet
from wordkiln.engine.words.lists import read_text
from wordkiln.engine.words.lists.evidence import Evidence
for code, text in pastes:
    reading = read_text(text, Evidence(code, Alphabet(alphabets[code])), 50)
    entries = ["¦".join([e.word, e.clue, e.meaning]) for e in reading.entries]
    asked = ["?" + remark[0] + str(remark[1]) for remark in reading.questions]
    print("‖".join(asked or entries).replace("¦¦", "") + "‖")
"""
PASTES = [
    ("en", "cat\tdog\tpig\then", "cat‖dog‖pig‖hen"),
    ("en", "cat, dog, pig\nhen, cow, fox", "cat‖dog‖pig‖hen‖cow‖fox"),
    ("en", "Spelling words\r\ncat\r\ndog", "cat‖dog"),
    ("en", "tiger\tbig cat\tA striped hunter", "tiger¦big cat¦A striped hunter"),
    ("en", "Word\tClue\tMeaning\ntiger\tbig\tcat\notter", "tiger¦big¦cat‖otter"),
    ("en", "“tiger”: a big cat", "tiger¦a big cat¦"),
    ("en", "tiger, a big cat", "tiger¦a big cat¦"),
    ("en", "piece of cake", "piece of cake"),
    ("en", "•\xa0café — hot drinks…\n• naïve (adj.) – green", "café¦hot drinks…¦‖naïve¦green¦"),
    ("en", 'const WORDS = ["cat", "dog"];', "cat‖dog"),
    ("ru", "ветер - дует с моря", "ветер¦дует с моря¦"),
    ("ru", "Слово\tПодсказка\n«ветер»\tдует\nёжик", "ветер¦дует¦‖ёжик"),
    ("en", "🐈 cat кошка\n②hen 鶏", "cat¦кошка¦‖hen¦鶏¦"),
    ("en", "Word: cat\nClue: pet\nWord: hen\nClue: bird", "cat¦pet¦‖hen¦bird¦"),
    ("en", "word,clue,word,clue\ncat,pet,hen,bird", "cat¦pet¦‖hen¦bird¦"),
    ("ja", "１．ねこ（猫）\n２．いぬ dog", "ねこ¦猫¦‖いぬ¦dog¦"),
    ("ja", "さくら、ねこ、いぬ", "さくら‖ねこ‖いぬ"),
    ("es", "English\tEspañol\ndog\tperro", "perro¦dog¦"),
    ("sums", "12+35=47\n9 - 5 = 4\n1) 6*7=42 - easy", "12+35=47‖9 - 5 = 4‖6*7=42¦easy¦"),
    ("ru", "ёж\nлук 1\nлук₂\nИтого: 3", "ёж‖лук‖лук"),
    ("en", "hot, cold\nup, down", "?word_or_clue1"),
    ("en", "Animals\ncat\ndog", "?heading_or_word1"),
    ("en", "Ancient Egypt\npharaoh\nNile\nmummy", "?heading_or_word1"),
    ("en", "Week 1\tWeek 2\ncat\tpig\ndog\then", "cat‖dog‖pig‖hen"),
    ("ru", "Урок №1\nёж\n-ость\nлук\nУрок №2\nдом", "ёж‖лук‖дом"),
    ("ja", "第１課\nねこ\n【やま】\nかわ\n第２課\nいぬ", "ねこ‖かわ‖いぬ"),
    ("en", " \n,\n", "?empty0"),
    ("en", "cat\n" * 51, "?too_many0"),
]


def alphabets():
    tables = {
        code: load_language(code, None, None, Problems()).for_engine()["alphabet"]
        for code in ("en", "es", "ru", "ja")
    }
    sums = {"letters": list("0123456789+-*="), "same": {}, "gaps": "| "}
    return json.loads(json.dumps(tables | {"sums": tables["en"] | sums}))


def test_pasted_text_is_read_or_asked_about():
    printed = run_both(SCRIPT, alphabets=alphabets(), pastes=[paste[:2] for paste in PASTES])
    assert printed.splitlines() == [f"{read}‖" for _, _, read in PASTES]


def test_any_text_gives_entries_or_a_question_alike_on_both_interpreters():
    pieces = [*'\n\n\n\t,;" #-—:|=()/.•“é*', " - ", "   ", "1", "2. ", "a ", "cat", "Dogs", "ёж"]
    pieces += ["word", "clue", "Week 1", "Spanish", "date", "set", "1/2/2026", "Blok 2", "Урок 2"]
    chance = random.Random(1)
    pastes = [
        (
            chance.choice(["en", "ru", "sums"]),
            "".join(chance.choices(pieces, k=chance.randint(1, 25))),
        )
        for _ in range(400)
    ]
    lines = run_both(SCRIPT, alphabets=alphabets(), pastes=pastes).splitlines()
    assert len(lines) == len(pastes)
    assert not any(line.startswith(("‖", "¦")) for line in lines)
