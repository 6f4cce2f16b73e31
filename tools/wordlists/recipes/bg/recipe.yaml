sources:
  - {hunspell: bg_BG, debian: hunspell-bg}
licence: GPL-2.0-only
credit: >-
  The Bulgarian words come from the bgOffice project's Hunspell dictionary bg_BG, copyright 2001
  Radostin Radnev, Anton Zinoviev and Borislav Mitev, http://bgoffice.sourceforge.net/. It is
  under the GNU GPL, version 2. Source: LibreOffice 7.5.0,
  https://download.documentfoundation.org/libreoffice/
