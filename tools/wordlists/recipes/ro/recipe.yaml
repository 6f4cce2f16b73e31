sources:
  - {hunspell: ro_RO, debian: hunspell-ro}
licence: MPL-2.0
credit: >-
  The Romanian words come from the Hunspell dictionary ro_RO, copyright 2005-2009 the Rospell
  Team: Lucian Constantin, Andrei Cipu, Sorin Sbarnea, Alexandru Szasz, Ionuț Păduraru, Adrian
  Stoica, Nicu Buculei, Cătălin Frâncu, Ionel Mugurel Ciobică and Mihai Budiu. It offers a choice
  of licences, among them the Mozilla Public License 1.1, whose section 6.2 allows later versions;
  version 2.0 is used here. Source: LibreOffice 7.5.0,
  https://download.documentfoundation.org/libreoffice/
