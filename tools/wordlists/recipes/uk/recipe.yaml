sources:
  - {hunspell: uk_UA, debian: hunspell-uk}
licence: MPL-2.0
credit: >-
  The Ukrainian words come from the Hunspell dictionary uk_UA, copyright 1999-2019 Andriy Rysin,
  Vasyl Starko, Vladimir Yakovchuk, Oleg Podgurniy, Dmytro Kovalyov, Maksym Polyakov, Valentyn
  Solomko, Volodymyr M. Lisivka and Eugeniy Meshcheryakov. Its authors offer this build of their
  dict_uk under the GPL 2 or later, LGPL 2.1 or later or MPL 1.1
  (distr/hunspell/header/README_uk_UA.txt in https://github.com/brown-uk/dict_uk). It is used here
  under the MPL, whose version 1.1 allows any later one. Source: LibreOffice 7.5.0,
  https://download.documentfoundation.org/libreoffice/
marks: "'"
