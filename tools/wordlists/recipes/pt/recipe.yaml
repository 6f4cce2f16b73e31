sources:
  - {hunspell: pt_BR, debian: hunspell-pt-br}
  - {hunspell: pt_PT, debian: hunspell-pt-pt}
licence: MPL-2.0
credit: >-
  The Portuguese words come from the Hunspell dictionaries pt_BR (VERO), copyright 2006-2013
  Raimundo Santos Moura, and pt_PT, copyright 2006-2012 José João de Almeida, Rui Vilela and
  Alberto Simões. Each offers a choice of licences, among them the Mozilla Public License (for
  pt_PT version 1.1, whose section 6.2 allows later versions); version 2.0 is used here. Source:
  LibreOffice 7.5.0, https://download.documentfoundation.org/libreoffice/
