"""Lists as people keep them, read with a language's letters and dictionary to go by."""

import csv
import functools
import io
import json
import random

import pytest

from tests.compiler.lists.reading import language, reader
from wordkiln.compiler import shipped
from wordkiln.compiler.lists import read_words
from wordkiln.compiler.problems import Problems


@pytest.fixture
def read(tmp_path):
    return reader(tmp_path)


@pytest.mark.parametrize(
    ("text", "answers"),
    [
        ("apple—a fruit", "apple=a fruit"),
        ("apple- a fruit", "apple=a fruit"),
        ("apple-a fruit\npear-a green one", "apple=a fruit|pear=a green one"),
        ("apple|a red fruit", "apple=a red fruit"),
        ("apple:a fruit", "apple=a fruit"),
        ("1.\tapple - a fruit", "apple=a fruit"),
        ("apple - red\npear\tgreen\nplum - purple", "apple=red|pear=green|plum=purple"),
        ("1. **Apple** - a fruit", "Apple=a fruit"),
        ("apple (n.) - a fruit", "apple=a fruit"),
        ("apple (a fruit)\npear (2)", "apple=a fruit|pear"),
        ('quote\t"To be" is one', 'quote="To be" is one'),
        ("cat - pet; hen - bird", "cat=pet|hen=bird"),
        ("ao (1) - world\nkai, kainga - food", "ao=world|kai=food|kainga=food"),
        ("apple n. a fruit\nrun (v.) to go fast", "apple=a fruit|run=to go fast"),
        ("apple\na red fruit\n\npear\na green one", "apple=a red fruit|pear=a green one"),
        ("tiger\napple|a red fruit\notter", "tiger|apple=a red fruit|otter"),
        ("self-raising flour\nmerry-go-round", "self-raising flour|merry-go-round"),
        ('{"cat": {"hint": "pet"}, "hen": {"hint": "bird"}}', "cat=pet|hen=bird"),
        ("cat dog pig hen cow", "cat|dog|pig|hen|cow"),
        ("cat, dog, and pig.", "cat|dog|pig"),
        ("mother-in-law; prayer; plaza", "mother-in-law|prayer|plaza"),
        ("x-ray\nt-shirt\nyo-yo", "x-ray|t-shirt|yo-yo"),
        (
            "piece of cake\nbreak a leg\nunder the weather",
            "piece of cake|break a leg|under the weather",
        ),
        ("tiger\ncell   wall\notter", "tiger|cell wall|otter"),
        ("red blood cell\nwhite blood cell", "red blood cell|white blood cell"),
        ("set one\npart time\nday off", "set one|part time|day off"),
        ("English, French, Welsh\nDutch, Greek", "English|French|Welsh|Dutch|Greek"),
        ('list - x = ["a"]\nloop - for x in y', 'list=x = ["a"]|loop=for x in y'),
        ("Paris\ntiger\nzebra", "Paris|tiger|zebra"),
        ("New York\ntiger\nzebra", "New York|tiger|zebra"),
        ("Martin Luther King\nNew York City", "Martin Luther King|New York City"),
        ("time will tell\nbetter late than never", "time will tell|better late than never"),
        ("cat ........ a pet\nhen ........ a bird", "cat=a pet|hen=a bird"),
        ("* **Cat** A pet\n* **Hen** A bird", "Cat=A pet|Hen=A bird"),
        ("ice cream мороженое\nwater 水", "ice cream=мороженое|water=水"),
        ("dog\nсобака\ncat\nкошка", "dog=собака|cat=кошка"),
        ("Word: cat\nClue: pet\n\nWord: hen\nClue: bird", "cat=pet|hen=bird"),
        ("Q: Who mews?\nA: cat\nQ: Who clucks?\nA: hen", "cat=Who mews?|hen=Who clucks?"),
        ("\\lx cat\n\\ps n\n\\ge pet\n\\lx hen\n\\ge bird", "cat=pet|hen=bird"),
        ("1. Cat\n  - *Definition:* pet\n2. Hen\n  - *Definition:* bird", "Cat=pet|Hen=bird"),
        ("cat - pet\nExample: It mews.\nhen - bird\nExample: It lays.", "cat=pet|hen=bird"),
        ("solution: a mix\nsolute: salt\nterm: a word", "solution=a mix|solute=salt|term=a word"),
        ("word,clue,,word,clue\ncat,pet,,hen,bird\ndog,pal", "cat=pet|dog=pal|hen=bird"),
        ("|Country|Capital|\n|-|-|\n|Peru|Lima|\n|Cuba|Havana|", "Peru=Lima|Cuba=Havana"),
        ("Email\tYour word\tYour clue\na@b.org\tcat\tpet", "cat=pet"),
        ("amigo, -a\ngato", "amigo|gato"),
        ("word,meaning\nchild (pl. children),a kid", "child=a kid"),
        (
            "cat - a small animal that people keep to catch all of the\nmice\nhen - a bird",
            "cat=a small animal that people keep to catch all of the mice|hen=a bird",
        ),
        (
            "cat - a small animal that people keep to catch their mice\ndog\nhen - a bird",
            "cat=a small animal that people keep to catch their mice|dog|hen=a bird",
        ),
        ("solution - a mixture\nsolute - salt", "solution=a mixture|solute=salt"),
        (
            "hot,cold\nup,down\nquestion,answer\nbig,small",
            "hot=cold|up=down|question=answer|big=small",
        ),
    ],
)
def test_words_are_parted_from_their_clues_and_each_other(read, text, answers):
    assert read(text) == answers


@pytest.mark.parametrize(
    "text",
    [
        "Animals\n\ncat\ndog\npig\nhen",
        "Farm Life\n1. cat\n2. dog\n3. pig\n4. hen",
        "Week One\ncat\ndog\nWeek Two\npig\nhen",
        "Week 1\ncat\ndog\nWeek 2\npig\nhen",
        "Pets:\ncat\ndog\nAnimals:\npig\nhen",
        "Home\ncat\ndog\n\nFarm\npig\nhen",
        "Home\ncat, dog\nFarm\npig, hen",
        "Week 1: cat, dog\nWeek 2: pig, hen",
        "Week 1\tWeek 2\ncat\tpig\ndog\then",
        "•\tcat\n\uf0b7\tdog\n3.pig\nd) hen",
        "**Home**\ncat\ndog\n[Farm]\npig\nhen",
        "Home\n----\ncat\ndog\n-- Farm --\npig\nhen",
        "home\n  cat\n  dog\nfarm\n\tpig\n\then",
        "Here you are!\n1. cat\n2. dog\n3. pig\n4. hen\n\nAsk me for more.",
        "cat - dog - pig - hen",
        "🐈 cat\n⭐ dog\n③pig\n४. hen",
        "C\ncat\nD\ndog\nP\npig\nH\nhen",
        "cat\ndog\nPage 1 of 2\n\fpig\nhen",
        "Day 1: cat\nDay 2: dog\nDay 3: pig\nDay 4: hen",
        "Words: cat, dog, pig, hen",
        'words = "cat dog pig hen".split()',
        "cat  dog  pig  hen",
        "'cat', 'dog',\n'pig', 'hen',",
        'const words = "cat dog pig hen".split(" ");',
        "1 cat\n2 dog\n3 pig\n4 hen",
        "1. cat 2. dog 3. pig 4. hen",
        "cat 900\ndog 500\npig 20\nhen 3",
        "'cat',\n'dog',\n'pig',\n'hen',",
        "const PETS = [\n'cat',\n'dog',\n'pig',\n'hen',",
        'export const WORDS: string[] = ["cat", "dog", // it\'s a pet\n"pig", "hen"] as const;',
        '{"title": "Farm", "words": ["cat", "dog", "pig", "\\u0068en"]}',
    ],
)
def test_headings_marks_and_code_are_left_out(read, text):
    assert read(text) == "cat|dog|pig|hen"


@pytest.mark.parametrize("name", ["a.txt", "a.csv"])
@pytest.mark.parametrize(
    ("code", "text", "answers"),
    [
        ("es", "perro | dog", "perro=dog"),
        ("es", "perro     dog", "perro=dog"),
        ("es", "¡hola! - hello\n¿qué? - what", "hola=hello|qué=what"),
        ("es", "perro=dog", "perro=dog"),
        ("es", "perro,dog\ngato,cat\npez,fish", "perro=dog|gato=cat|pez=fish"),
        (
            "es",
            "nada;nothing\nmesa;table, desk\nrana;frog",
            "nada=nothing|mesa=table, desk|rana=frog",
        ),
        ("es", "el perro - dog\nla casa - house", "el perro=dog|la casa=house"),
        ("es", "amigo, -a - friend\nniño/a - child", "amigo=friend|niño=child"),
        ("es", "Spanish,English\nperro,dog", "perro=dog"),
        ("en", "Spanish,English\nperro,dog", "dog=perro"),
        ("es", "word,palabra\ndog,perro", "perro=dog"),
        ("es", "palabra,word\nperro,dog", "perro=dog"),
        ("cs", "slovo;nápověda\nchata;dům\nřeka;voda", "chata=dům|řeka=voda"),
        ("cs", "word,slovo\ndog,pes", "pes=dog"),
        ("sv", "English,Swedish\ndog,hund", "hund=dog"),
        ("fa", "واژه,سرنخ\nکتاب,خواندنی\nمدرسه,درس", "کتاب=خواندنی|مدرسه=درس"),
        ("uk", "Підказка;Слово\nним грають;м'яч", "м'яч=ним грають"),
        ("ga", "focal,leid\nmadra,ainmhí", "madra=ainmhí"),
        ("en", "focal - central\ntidal - of tides", "focal=central|tidal=of tides"),
        ("fr", "English,French\ndog,chien", "chien=dog"),
        ("de", "Deutsch;Englisch\nHund;dog", "Hund=dog"),
        ("de", "Begriff;Erklärung\nZelle;kleinste Einheit", "Zelle=kleinste Einheit"),
        ("en", "Front,Back\ntiger,a cat\notter,it swims", "tiger=a cat|otter=it swims"),
        ("en", "Part of speech,Vocabulary item,Definition\nnoun,tiger,a cat", "tiger=a cat"),
        (
            "en",
            "Concept,Summary\nTiger,A big cat\nOtter,It swims",
            "Tiger=A big cat|Otter=It swims",
        ),
        ("cy", "dan|gos\nllaeth", "dan|gos|llaeth"),
        ("cy", "dan|gos\nBan|gor", "dan|gos|Ban|gor"),
        (
            "cy",
            "dan|gos | to show\ncath | cat\nllyfr | book",
            "dan|gos=to show|cath=cat|llyfr=book",
        ),
        ("es", "perro\ndog\n\ngato\ncat\n\nrana\nfrog", "perro=dog|gato=cat|rana=frog"),
        ("es", "perro/dog\ngato/cat\nmesa/table", "perro=dog|gato=cat|mesa=table"),
        ("es", "perro,dog;gato,cat;mesa,table", "perro=dog|gato=cat|mesa=table"),
        ("es", "perro\npan\nsilla\nsol\nlibro\nmar", "perro|pan|silla|sol|libro|mar"),
        ("es", "el sol\nel pan\nel mar", "el sol|el pan|el mar"),
        ("fr", "porte-clé\ngrand-mère\npetit-fils", "porte-clé|grand-mère|petit-fils"),
        ("hi", "१. किताब - book\n२. पानी - water", "किताब=book|पानी=water"),
        ("ja", "１．ねこ（猫）\n２．いぬ（犬）", "ねこ=猫|いぬ=犬"),
        ("ru", "СОБАКА\nКОШКА".encode("cp1251"), "СОБАКА|КОШКА"),
        ("he", 'צה"ל\nילדים', 'צה"ל|ילדים'),
        (
            "en",
            "#separator:tab\n#html:true\n#deck column:1\n"
            "Ponds\tfrog\t<i>It</i>&nbsp;hops[sound:a.mp3]",
            "frog=It hops",
        ),
    ],
)
def test_the_words_are_those_of_the_games_language(read, name, code, text, answers):
    assert read(text, code, name) == answers


@pytest.mark.parametrize(
    ("code", "content", "question"),
    [
        ("en", "Animals\ntiger\nzebra", 'a.txt:1: is "Animals" a heading'),
        ("en", "Animals\nTiger\nZebra", 'a.txt:1: is "Animals" a heading'),
        ("en", "Solar System\ncomet\norbit", 'a.txt:1: is "Solar System" a heading'),
        ("de", "Hund\nlaufen\n\nKatze\nschlafen\nmüde", 'a.txt:1: is "Hund" a heading'),
        ("en", "Country\tCapital\nPeru\tLima\nCuba\tHavana", 'a.txt:1: does "Country, Capital"'),
        ("en", "apple, pear, plum and lime", 'a.txt:1: is "plum and lime" one answer'),
        ("en", "TIGER Big striped cat\nOTTER It swims", 'a.txt:1: is "Big striped cat" a word'),
        ("es", "perro\ndog\ngato\ncat\nmesa\ntable\nrana\nfrog", 'a.txt:2: is "dog" a word'),
        ("pl", "książka".encode("iso8859_2"), "a.txt:1: the file is not Unicode"),
        ("ru", "собака".encode("cp866"), "a.txt:1: the file is not Unicode"),
        ("ru", "собака\nкошка".encode("koi8_r"), "a.txt:1: the file is not Unicode"),
        ("en", "Nouns\ncat\ndog\nVerbs\nrun", 'a.txt:1: is "Nouns" a heading'),
        ("en", "cat\n2. dog\n3. pig", 'a.txt:1: is "cat" a heading'),
        ("es", "Word,Translation\ndog,perro\ncat,gato", "a.txt:1: no column holds the words"),
        ("en", "Tiger\n\nOtter\nZebra\nHorse", 'a.txt:1: is "Tiger" a heading'),
        ("en", "Pets: cat, dog, fish\nTrees: oak, elm, ash", 'a.txt:1: is "Pets" a heading'),
        ("en", "cat dog pig\nhen cow fox", 'a.txt:1: is "cat dog pig" one answer'),
        ("en", "hot, cold\nup, down\nbig, small", 'a.txt:1: is "cold" a word, or the clue'),
        ("en", "apple a red fruit\npear a green one", 'a.txt:1: is "a red fruit" a word'),
        ("en", "Animal\tNoise\ndog\tbark\ncat\tmew", 'a.txt:1: does "Animal, Noise" name the'),
        ("en", "noun\ttiger\nnoun\totter\nverb\trun\nverb\thop", "a.txt:1: it is not clear which"),
        ("es", "dog\tperro\ncat\tgato", "a.txt:1: it is not clear which column"),
        ("en", "Spanish,French\nperro,chien", "a.txt:1: no column holds the words"),
        (
            "en",
            'a = ["tiger"];\nb = ["otter"];',
            'a.txt:2: which array holds the answers: "a", "b"',
        ),
        ("en", "dog - ??????", 'a.txt:1: the clue "??????" lost its letters'),
        ("en", "ant;ant\ndog;собака".encode("cp1251"), "a.txt:2: the file is not Unicode"),
        ("pl", "pies;собака".encode("cp1251"), "a.txt:1: the file is not Unicode"),
        ("es", "niño".encode("mac_roman"), "a.txt:1: the file is not Unicode"),
        ("es", "país".encode("mac_roman"), "a.txt:1: the file is not Unicode"),
        (
            "en",
            "tiger\ncatch 22",
            'a.txt:2: "catch 22" has "2", which is not a letter of English. Remove it, or spell',
        ),
        (
            "en",
            "tiger\napple (n",
            'a.txt:2: "apple (n" has "(", which is not a letter of English. Close',
        ),
    ],
)
def test_two_readings_that_differ_are_asked_about(read, code, content, question):
    assert read(content, code).startswith(question)


@pytest.mark.parametrize(
    ("asked", "advice", "mended", "answers"),
    [
        (
            "cat\tdog\tpig\nhen\tcow\tfox",
            'name each "word"',
            "word\tword\tword\n{}",
            "cat|hen|dog|cow|pig|fox",
        ),
        ("Pets: cat, dog, rat", "start a new line", "Pets:\ncat, dog, rat", "cat|dog|rat"),
        ("Pets: cat, dog, rat", 'first line "word"', "word\n{}", "Pets=cat, dog, rat"),
        (
            "A big cat - tiger\nA pet bird - hen",
            "names the columns",
            "clue - word\n{}",
            "tiger=A big cat|hen=A pet bird",
        ),
        ("cat, dog, fish and chips", 'first line "word"', "word\n{}", "cat|dog|fish and chips"),
        (
            "big bad wolf\ndeep sea diver",
            'first line "word"',
            "word\n{}",
            "big bad wolf|deep sea diver",
        ),
    ],
)
def test_a_questions_advice_works(read, asked, advice, mended, answers):
    assert advice in read(asked)
    assert read(mended.format(asked)) == answers


@pytest.mark.parametrize(
    "text", ["casa 900\nmesa 500", '["casa"]\n["mesa"]', "1\tcasa\t9\n2\tmesa\t5"]
)
def test_guesses_come_in_the_same_layouts(tmp_path, text):
    (tmp_path / "a.txt").write_text(text)
    assert read_words(tmp_path / "a.txt", "a.txt", Problems(), "es") == (["casa", "mesa"], [1, 2])


def test_a_clue_that_a_narrow_column_wraps_is_one_clue(read):
    text = "nucleus - the part that holds the\ngenetic material\nosmosis - water crossing a\nwall"
    assert read(text + "\nchair - a thing that you sit on\nstool") == (
        "nucleus=the part that holds the genetic material|osmosis=water crossing a wall"
        "|chair=a thing that you sit on|stool"
    )


def test_weekdays_beside_other_words_are_asked_about_unless_those_translate_them(read):
    assert "which column" in read("Monday - tiger\nTuesday - zebra\nWednesday - otter")
    assert read("Monday - lundi\nTuesday - mardi") == "Monday=lundi|Tuesday=mardi"


def test_a_long_list_of_guesses_keeps_its_lines(tmp_path):
    (tmp_path / "a.txt").write_text("# Mine\nWords\n" + "casa\n" * 300 + "mesa\n")
    words, lines = read_words(tmp_path / "a.txt", "a.txt", Problems(), "es")
    assert (len(words), words[-1], lines) == (301, "mesa", list(range(3, 304)))


@pytest.mark.parametrize("between", [b"\n", b","])
def test_far_too_many_words_are_refused_before_they_are_decoded(read, between):
    assert "more than 200,000 entries" in read((b"\xff\x81" + between) * 500_000)


def delimited(rows, delimiter):
    file = io.StringIO()
    csv.writer(file, delimiter=delimiter).writerows(rows)
    return file.getvalue()


def marked(lines, chance):
    mark = chance.choice(["", "{}. ", "{})\t", "{}.", "• ", "- ", "\uf0b7\t"])
    title = chance.choice(["", "Week 3 spellings\n", "My list\n\n", "# Mine\n", "Things:\n"])
    return title + "\n".join(mark.format(at) + line for at, line in enumerate(lines, 1))


def glossary(sign):
    return lambda pairs, chance: marked(map(sign.join, pairs), chance)


SIGNS = [" - ", "—", " – ", "- ", ": ", ":", "=", " = ", "\t", "     ", " | ", "|", " -> "]
WITH_CLUES = {f"sign {sign!r}": glossary(sign) for sign in SIGNS} | {
    "headed table": lambda pairs, chance: delimited(
        [("Hint", "Term"), *(pair[::-1] for pair in pairs)], chance.choice(",;\t|")
    ),
    "markdown": lambda pairs, _: (
        "| Word | Clue |\n|---|---|\n" + "".join(f"| {word} | {clue} |\n" for word, clue in pairs)
    ),
    "anki": lambda pairs, _: (
        "#separator:semicolon\n#html:true\n#deck column:1\n"
        + delimited([("Deck", f"<b>{word}</b>", clue) for word, clue in pairs], ";")
    ),
    "records": lambda pairs, _: json.dumps([{"clue": c, "word": w} for w, c in pairs], indent=1),
    "mapping": lambda pairs, _: json.dumps(dict(pairs)),
}
WORDS_ALONE = {
    "lines": marked,
    "commas": lambda words, _: ", ".join(words),
    "wrapped": lambda words, _: "\n".join("; ".join(words[at : at + 4]) for at in range(0, 40, 4)),
    "row": lambda words, _: "\t".join(words),
    "spaces": lambda words, _: " ".join(words * 2),
    "counted": lambda words, chance: "\n".join(f"{w} {chance.randint(100, 9999)}" for w in words),
    "array": lambda words, _: f"const WORDS = {words!r};",
    "blocks": lambda words, _: "\n".join(f"Week {at}\n{word}\n" for at, word in enumerate(words)),
}


@functools.cache
def english():
    answers = (a for n in (4, 5, 8) for a in shipped.own_answers(language("en"), n))
    return [(answer.word, answer.meaning) for answer in answers if answer.meaning]


@pytest.mark.parametrize("layout", [*WITH_CLUES, *WORDS_ALONE])
def test_a_known_list_written_in_each_layout_reads_back(read, layout):
    chance = random.Random(layout)
    for _ in range(12):
        pairs = chance.sample(english(), chance.randint(5, 20))
        if layout in WITH_CLUES:
            text, answers = WITH_CLUES[layout](pairs, chance), map("=".join, pairs)
        else:
            answers = [word for word, _ in pairs]
            text = WORDS_ALONE[layout](answers, chance)
        assert read(text) == "|".join(answers), text


@pytest.mark.parametrize(
    ("text", "answers"),
    [
        (
            "bank 1 - money\nbank 2 - shore\nbat1 - club\nox - cow",
            "bank=money; shore|bat=club|ox=cow",
        ),
        ("word,clue\nbank,money\nbank 2.,shore", "bank=money; shore"),
        ("word,clue\nbank I,money\nbank II,shore", "bank=money; shore"),
        ("word\nbank₁\nbank₂\ncat", "bank|cat"),
        ("cat\nbank 1\nbank 2\ndog\nhen", "cat|bank|dog|hen"),
        ("bank 1\nbank 2\ndog\nhen", "bank|dog|hen"),
        ("word\nElizabeth I\nElizabeth II", "Elizabeth I|Elizabeth II"),
    ],
)
def test_a_headword_loses_the_number_of_its_sense(read, text, answers):
    assert read(text) == answers


@pytest.mark.parametrize("words", ["omega 3\nomega", "CO\nCO2", "catch 21\ncatch 22", "bank 2"])
def test_any_other_number_stays_in_its_word(read, words):
    assert "which is not a letter" in read("word\ncat\ndog\nhen\n" + words)


@pytest.mark.parametrize(
    ("text", "answers"),
    [
        ("cat\tpet\nhen\tbird\nTotal\t2", "cat=pet|hen=bird"),
        ("cat\nhen\nTotal\t2", "cat|hen"),
        ("cat\nhen\n\nTotal: 2", "cat|hen"),
        ("No.,word,clue\n1,cat,pet\n2,hen,bird\nTOTAL,,2", "cat=pet|hen=bird"),
        ("word,clue,points\ncat,pet,5\nhen,bird,10\nTotal,,15\n", "cat=pet|hen=bird"),
        ("word,clue\ndozen,12\nscore,20\ntotal,100", "dozen=12|score=20|total=100"),
        ("cat\nhen\nTotal", "cat|hen|Total"),
        ("add - to join\ntotal - 2 and 2", "add=to join|total=2 and 2"),
    ],
)
def test_a_total_under_a_list_is_no_word(read, text, answers):
    assert read(text) == answers
