sources:
  - {hunspell: af_ZA, debian: hunspell-af}
licence: LGPL-2.1-or-later
credit: >-
  The Afrikaans words come from the Afrikaans dictionary of LibreOffice, copyright 2003 Dwayne
  Bailey, 2005 Friedel Wolff and 2020 Kris van der Merwe, after Reinier de Vos.
  https://github.com/LibreOffice/dictionaries
related: [nl]
