sources:
  - {hunspell: hr_HR, debian: hunspell-hr}
licence: LGPL-2.1-only
credit: >-
  The Croatian words come from the Hunspell dictionary hr_HR, copyright 2003 Denis Lackovic,
  2014-2017 Kruno and 2016-2017 Mirko Kos, https://github.com/krunose/hr-hunspell. It is offered
  under the GNU LGPL or the SISSL, and is used here under the LGPL 2.1. Source: LibreOffice
  7.5.0, https://download.documentfoundation.org/libreoffice/
wordfreq: sh
simplemma: hbs
