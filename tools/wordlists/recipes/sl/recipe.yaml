sources:
  - {hunspell: sl_SI, debian: hunspell-sl}
licence: LGPL-2.1-only
credit: >-
  The Slovenian words come from the Hunspell dictionary sl_SI, copyright Amebis, d.o.o., Tomaž
  Erjavec, Aleš Košir, Primož Peterlin, Robert Ludvik and Martin Srebotnjak. It is offered
  under the GNU GPL or LGPL, and is used here under the LGPL 2.1. Source: LibreOffice 7.5.0,
  https://download.documentfoundation.org/libreoffice/
