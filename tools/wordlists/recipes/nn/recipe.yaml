sources:
  - {hunspell: nn_NO, debian: hunspell-no}
licence: GPL-2.0-only
credit: >-
  The Nynorsk words come from the Norwegian dictionaries of LibreOffice, copyright the
  spell-norwegian project. https://github.com/LibreOffice/dictionaries
related: [nb, sv]
