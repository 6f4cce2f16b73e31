from tests.micropython import run_both

SEARCH = """
from wordkiln.engine.words.lexicon import Lexicon

class Letters:
    def encode(self, tiles):
        return "".join(tiles)

lexicon = Lexicon({"answers": "", "days": ""}, Letters(), None)
dictionary = " " + " ".join(listed) + " "
print(" ".join([word for word in words if lexicon.is_in(dictionary, list(word))]))
"""


def test_a_dictionary_has_its_words_and_no_others_whatever_their_bytes():
    letters = "abzéжяあん\ue000𐐨"
    words = [a + b + c for a in letters for b in letters for c in letters]
    listed = [word for at, word in enumerate(words) if at % 4 != 1]
    assert run_both(SEARCH, words=words, listed=listed).split() == listed
