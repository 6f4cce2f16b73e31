sources:
  - {hunspell: he_IL, debian: hunspell-he}
licence: AGPL-3.0-only
credit: >-
  The Hebrew words come from the Hunspell dictionary he_IL, made from Hspell, copyright 2000-2017
  Nadav Har'El and Dan Kenigsberg. Source: LibreOffice 7.5.0,
  https://download.documentfoundation.org/libreoffice/
