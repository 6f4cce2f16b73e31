sources:
  - {hunspell: cs_CZ, debian: hunspell-cs}
licence: GPL-2.0-only
credit: >-
  The Czech words come from the Hunspell dictionary cs_CZ, copyright 2003 Pavel Janík, which grew
  from the Ispell dictionary of Petr Kolář and others. It is under the GNU GPL, version 2. Source:
  LibreOffice 7.5.0, https://download.documentfoundation.org/libreoffice/
