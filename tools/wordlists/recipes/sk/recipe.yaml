sources:
  - {hunspell: sk_SK, debian: hunspell-sk}
licence: MPL-2.0
credit: >-
  The Slovak words come from the Hunspell dictionary sk_SK, copyright the sk-spell project,
  http://sk-spell.sk.cx/. It is offered under the GPL 2, LGPL 2.1 or MPL 1.1, and is used here
  under the MPL, whose version 1.1 allows any later one. Source: LibreOffice 7.5.0,
  https://download.documentfoundation.org/libreoffice/
