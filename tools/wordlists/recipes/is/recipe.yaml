sources:
  - {hunspell: is_IS, debian: hunspell-is}
licence: CC-BY-SA-3.0
credit: >-
  The Icelandic words come from the Hunspell-is dictionary, copyright Orðabók Háskólans and
  Reiknistofnun Háskóla Íslands. https://github.com/nifgraup/hunspell-is
