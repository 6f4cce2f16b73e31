sources:
  - {hunspell: is_IS, debian: hunspell-is}
licence: CC-BY-SA-3.0
credit: >-
  The Icelandic words come from the Hunspell-is dictionary. It joins a word list that Orðabók
  Háskólans and Reiknistofnun Háskóla Íslands put in the public domain, and words by the
  contributors to the Icelandic Wiktionary, https://is.wiktionary.org. Source:
  https://github.com/nifgraup/hunspell-is
