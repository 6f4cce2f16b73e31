sources:
  - {hunspell: sv_SE, debian: hunspell-sv}
licence: LGPL-3.0-only
credit: >-
  The Swedish words come from the Swedish dictionary of LibreOffice, copyright 2003-2014 Göran
  Andersson. https://github.com/LibreOffice/dictionaries
