sources:
  - {hunspell: id_ID, debian: hunspell-id}
licence: GPL-3.0-only
credit: >-
  The Indonesian words come from the Hunspell dictionary id_ID, by Benitius Brevoort (2004, 2014)
  and copyright 2017 Ali Ahmadi. Its affix file names the GNU General Public License, and its
  package the Lesser one, version 3; version 3 of the General Public License, which both allow, is
  used here. Source: LibreOffice 7.5.0, https://download.documentfoundation.org/libreoffice/
