sources:
  - {hunspell: ca, debian: hunspell-ca}
  - {hunspell: ca_ES-valencia, debian: hunspell-ca}
licence: LGPL-2.1-or-later
credit: >-
  The Catalan words come from Softcatalà's Hunspell dictionaries 3.0.7, general and Valencian,
  copyright 2002-2008 Joan Moratinos and 2013-2022 Jaume Ortolà. They offer the GNU General Public
  License or the Lesser one, which is used here. Source:
  https://github.com/Softcatala/catalan-dict-tools
marks: "·"
