sources:
  - {hunspell: el_GR, debian: hunspell-el}
licence: MPL-2.0
credit: >-
  The Greek words come from the Hunspell dictionary el_GR, copyright 2002 Evripidis Papakostas and
  2006 Steve Stavropoulos. It offers a choice of licences, among them the Mozilla Public License
  1.1, whose section 6.2 allows later versions; version 2.0 is used here. Source: LibreOffice 7.5.0,
  https://download.documentfoundation.org/libreoffice/
