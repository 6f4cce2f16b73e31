sources:
  - {hunspell: ga_IE, debian: myspell-ga}
licence: GPL-3.0-only
credit: >-
  The Irish words come from the dictionary myspell-gaeilge, copyright 2000-2002 Kevin P. Scannell
  and 2009 Alastair McKinstry. Its authors offer the GNU General Public License 2 or later, and
  Debian distributes it under version 3, which is used here. Source: Debian's myspell-ga 2.0,
  https://packages.debian.org/myspell-ga
