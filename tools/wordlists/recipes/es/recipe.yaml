sources:
  - {hunspell: es_ES, debian: hunspell-es}
licence: MPL-2.0
credit: >-
  The Spanish words come from the Hunspell dictionary es_ES, copyright Santiago Bosio. It offers a
  choice of licences, among them the Mozilla Public License 1.1 or later; version 2.0 is used
  here. Source: LibreOffice 7.5.0, https://download.documentfoundation.org/libreoffice/
