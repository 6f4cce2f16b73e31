sources:
  - {hunspell: ar, debian: hunspell-ar}
licence: MPL-2.0
credit: >-
  The Arabic words come from the Hunspell dictionary of the Ayaspell project, copyright 2006-2008
  Mohamed Kebdani. It offers a choice of licences, among them the Mozilla Public License 1.1, whose
  section 6.2 allows later versions; version 2.0 is used here. Source:
  https://sourceforge.net/projects/ayaspell/
attested: true # Its rules join every particle and pronoun to every word: 570,000 forms.
