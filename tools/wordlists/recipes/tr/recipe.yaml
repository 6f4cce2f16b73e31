sources:
  - {hunspell: tr_TR, debian: hunspell-tr}
licence: MPL-2.0
credit: >-
  The Turkish words come from the Hunspell dictionary tr_TR, copyright Harun Reşit Zafer. Source:
  LibreOffice 7.5.0, https://download.documentfoundation.org/libreoffice/
