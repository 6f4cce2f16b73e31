sources:
  - {hunspell: it_IT, debian: hunspell-it}
licence: GPL-3.0-only
credit: >-
  The Italian words come from the Hunspell dictionary it_IT 5.1.0, copyright 2001-2004 Gianluca
  Turconi, 2002-2007 Davide Prina, 2010-2015 Andrea Pescetti, and 2020-2022 LibreItalia and Marina
  Latini. Source: LibreOffice 7.5.0, https://download.documentfoundation.org/libreoffice/
