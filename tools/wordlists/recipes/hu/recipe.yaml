sources:
  - {hunspell: hu_HU, debian: hunspell-hu}
licence: MPL-2.0
credit: >-
  The Hungarian words come from the Hunspell dictionary hu_HU, copyright 2002-2018 László Németh and
  Ferenc Godó, and 2011 Bence Nagy. It offers a choice of licences, among them the Mozilla Public
  License 2.0 or later, which is used here. Source: LibreOffice 7.5.0,
  https://download.documentfoundation.org/libreoffice/
