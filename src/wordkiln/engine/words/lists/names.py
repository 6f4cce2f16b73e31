"""What people call a list's columns."""

from wordkiln.engine.words.lists.evidence import Evidence

# Alone at the top of a list, these are a header. The other names might be its first word.
_SURE = (
    "word,words,word list,wordlist,answers,terms,key terms,keywords,key words,vocabulary,vocab,"
    "vocabulary words,spelling words,spellings,solutions,guesses,headword"
)
_WORD_BY_LANGUAGE = (
    "es palabra palabras término vocabulario respuesta,fr mot mots terme vocabulaire réponse,"
    "pt palavra palavras "
    "termo,de wort wörter begriff vokabel vokabeln antwort,"
    "it parola parole termine,nl woord woorden,"
    "pl słowo słówko,"
    "fi sana,hu szó,tr kelime,ru слово слова,el λέξη,he מילה,ar كلمة,cy gair,ko 단어,"
    "hi शब्द,ja 単語"
)
_NAMES = {
    "word": _SURE + ",answer,term,key term,keyword,key word,vocabulary word,vocab word,"
    "spelling word,solution,entry,lemma",
    "clue": "clue,clues,hint,hints,question,prompt,pista,indice,dica,hinweis,indizio,aanwijzing,"
    "pregunta,frage,wskazówka,vihje,ipucu,подсказка,רמז,cliw,힌트,ヒント",
    "meaning": "meaning,meanings,definition,definitions,def,description,explanation,translation,"
    "gloss,what it means,"
    "significado,definición,traducción,descripción,définition,signification,traduction,"
    "definição,tradução,bedeutung,erklärung,übersetzung,beschreibung,significato,definizione,"
    "traduzione,betekenis,vertaling,znaczenie,tłumaczenie,merkitys,jelentés,anlam,anlamı,значение,"
    "перевод,σημασία,פירוש,معنى,ystyr,뜻,अर्थ,意味",
    "date": "date,dates,fecha,data,datum,dátum,tarih,дата,ημερομηνία,תאריך,تاريخ,dyddiad,날짜,日付",
    "set": "set",
    "picture": "picture,image,photo,picture file,image file",
    "audio": "audio,sound,recording,audio file,sound file",
    "side": "front,back,side 1,side 2,side a,side b,vorderseite,rückseite,recto,verso",
    "other": "part of speech,pos,word class,type,category,topic,level,unit,week,lesson,chapter,"
    "notes,note,example,sentence,pronunciation,gender,tags,id,no,no.,number,rank,count,frequency,"
    "concept,item,summary,difficulty,length,name",
    "pupil": "pupil,pupils,student,students,surname,first name,mark,marks,grade,grades,score",
}
# These count only in a game of their language, since Irish "focal" is also an English word.
_OWN_ROLES = ("language", "word", "clue", "meaning", "date")
_OWN = {
    "af": "afrikaans,woord woorde,leidraad wenk,definisie verduideliking,",
    "ar": ",الكلمة الكلمات,تلميح,المعنى معناها التعريف الشرح الترجمة,التاريخ",
    "bg": "bulgarian български,дума думи,насока подсказка,превод определение обяснение,",
    "ca": "catalan català,paraula paraules mot,,significat definició traducció,",
    "cs": "czech česky čeština,slovo slova slovíčko,nápověda indicie,"
    "význam překlad definice vysvětlení,",
    "cy": ",geiriau,,diffiniad,",
    "da": "danish dansk,ord,ledetråd,betydning forklaring oversættelse,dato",
    "de": ",lernwort lernwörter stichwort fachbegriff wortschatz,tipp,,",
    "el": ",λέξεις λεξιλόγιο,στοιχείο,ορισμός μετάφραση ερμηνεία,",
    "et": "estonian eesti,sõna sõnad,,tähendus tõlge seletus,kuupäev",
    "eu": "basque euskara,hitza hitzak,,esanahia itzulpena definizioa azalpena,",
    "fa": "persian فارسی,کلمه واژه لغت,سرنخ راهنما,معنی معنا ترجمه تعریف توضیح,تاریخ",
    "fi": ",sanat sanasto,,selitys käännös,",
    "ga": "irish gaeilge,focal focail,leid,brí aistriúchán míniú sainmhíniú,dáta",
    "gl": "galician galego,palabra palabras,,tradución definición,",
    "he": ",מילים,,הגדרה תרגום,",
    "hi": ",,संकेत,परिभाषा,",
    "hr": "croatian hrvatski,riječ riječi,natuknica,značenje prijevod definicija objašnjenje,",
    "hu": ",szavak,súgás,fordítás meghatározás magyarázat,",
    "id": "indonesian,kata kosakata,petunjuk,arti makna terjemahan definisi artinya,tanggal",
    "is": "icelandic íslenska,orð,vísbending,merking þýðing skýring,dagsetning",
    "it": ",vocabolo,,spiegazione,",
    "ko": ",낱말,,의미,",
    "lt": "lithuanian lietuvių,žodis žodžiai,užuomina,reikšmė vertimas paaiškinimas apibrėžimas,",
    "lv": "latvian latviešu,vārds vārdi,norāde,nozīme tulkojums skaidrojums,datums",
    "mk": "macedonian македонски,збор зборови,трага,значење превод дефиниција објаснување,датум",
    "nb": "norwegian norsk,ord,ledetråd,betydning forklaring oversettelse,dato",
    "nn": "norwegian norsk,ord,leietråd,tyding forklaring omsetjing,dato",
    "pl": ",słowa wyraz wyrazy hasło,podpowiedź,definicja opis,",
    "ro": "romanian română,cuvânt cuvinte,indiciu,sens definiție traducere explicație,dată",
    "ru": ",термин понятие,вопрос,определение толкование,",
    "sk": "slovak slovensky,slovo slová slovíčko,nápoveda indícia,"
    "význam preklad definícia vysvetlenie,",
    "sl": "slovenian slovensko,beseda besede,namig,pomen prevod razlaga,",
    "sr": "serbian српски,реч речи,траг,значење превод дефиниција објашњење,датум",
    "sv": "swedish svenska,ord glosa glosor,ledtråd,betydelse förklaring översättning,",
    "tr": ",sözcük kelimeler,,tanım,",
    "uk": "ukrainian українська,слово слова термін,підказка натяк,"
    "значення переклад визначення тлумачення,",
}
_ROLES = {name: role for role, names in _NAMES.items() for name in names.split(",")}
_WORD_LANGUAGES = {n: own[:2] for own in _WORD_BY_LANGUAGE.split(",") for n in own.split()[1:]}
_FILLERS = (
    "item items target new short simple in the your "
    "language keel kalba valoda język jazyk язык мова bahasa"
).split()
# What a list or a column may be a list of. Each is also a word that a list may hold.
_KINDS = (
    "animal pet bird insect plant tree flower fruit vegetable food drink colour color shape "
    "number country countries capital city cities state river continent language planet element "
    "symbol formula habitat fact sport job instrument name author book film character noun verb "
    "adjective synonym antonym opposite month season país pays land paese capitale hauptstadt "
    "animales animaux colores couleur fruta"
).split()


def plain(name: str, evidence: Evidence) -> str:
    """Makes "Clue (optional):" into "clue"."""
    return evidence.lower(name[:40].split("(")[0].replace("_", " ").strip(' :*#"'))


def is_sure_name(name: str, evidence: Evidence) -> bool:
    return name[:1] != "#" and plain(name, evidence) in _SURE.split(",")


def _own_role(name: str, evidence: Evidence) -> str:
    own = _OWN.get(evidence.code, "")
    if name in own:
        for role, names in zip(_OWN_ROLES, own.split(",")):
            if name in names.split():
                return role
    return ""


def role_of(name: str, evidence: Evidence) -> str:
    """By its name alone, which spares looking for the names of languages."""
    name = plain(name, evidence)
    own = _own_role(name, evidence)
    if own and own != "language":
        return own
    return "word" if name in _WORD_LANGUAGES else _ROLES.get(name, "")


def describe(name: str, evidence: Evidence) -> tuple[str, str]:
    """A column's role and language. "Spanish" has the role "language"; "Animal" has neither."""
    own = _own_role(plain(name, evidence), evidence)
    if own in ("language", "word"):
        return own, evidence.code
    role = role_of(name, evidence)
    if role and "(" not in name:
        return role, _WORD_LANGUAGES.get(plain(name, evidence), "en" if role == "word" else "")
    words = plain(name.replace("(", " ").replace(")", " "), evidence).split()
    if len(words) > 3:
        return role, ""
    codes = [evidence.language_named(word) for word in words]
    rest = " ".join([w for w, code in zip(words, codes) if not code and w not in _FILLERS])
    code = max(codes + [""])
    # "A new word" and "the answer" are clues.
    role = role or (role_of(rest, evidence) if words[:1] != ["the"] else "")
    return role or ("language" if code and not rest else ""), code


def is_kind(text: str, evidence: Evidence) -> bool:
    """Whether it is like "Animals" or "Fun fact"."""
    last = "".join(plain(text, evidence).split()[-1:])
    return last in _KINDS or last.rstrip("s") in _KINDS


def is_plural(text: str, evidence: Evidence) -> bool:
    """Whether it is like "Animals" or "Colores"."""
    is_like = evidence.is_capitalised(text) and len(text) > 3 and text[-1] == "s"
    if not is_like or text[-2] in "isu" or evidence.is_word(text) is False:
        return False
    return evidence.is_word(text[:-1]) is not False or text.endswith("es")
