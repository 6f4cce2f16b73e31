sources:
  - {hunspell: nb_NO, debian: hunspell-no}
licence: GPL-2.0-only
credit: >-
  The Bokmål words come from the Norwegian dictionaries of LibreOffice, copyright the
  spell-norwegian project. https://github.com/LibreOffice/dictionaries
