sources:
  - {hunspell: pl_PL, debian: hunspell-pl}
licence: Apache-2.0
credit: >-
  The Polish words come from the Hunspell dictionary pl_PL, copyright Marek Futrega, with
  corrections by Marcin Miłkowski. It is offered under the GPL, LGPL, MPL, Apache 2.0 or
  Creative Commons ShareAlike 1.0, and is used here under Apache 2.0. Source: LibreOffice 7.5.0,
  https://download.documentfoundation.org/libreoffice/
