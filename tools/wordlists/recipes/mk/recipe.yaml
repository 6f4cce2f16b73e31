sources:
  - {npm: dictionary-mk@2.0.0}
licence: GPL-3.0-or-later
credit: >-
  The Macedonian words come from Hunspell-mk, copyright 2016 Dimitrij Mijoski, under the GNU GPL,
  version 3 or later. Source: the npm package dictionary-mk 2.0.0,
  https://github.com/wooorm/dictionaries
