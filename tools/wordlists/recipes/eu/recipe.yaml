sources:
  - {hunspell: eu, debian: hunspell-eu}
licence: LGPL-3.0-or-later
credit: >-
  The Basque words come from the Hunspell dictionary Xuxen 5.1, copyright 2006-2007 Eleka
  Ingeniaritza Linguistikoa S.L. and 2014-2015 Elhuyar Hizkuntza eta Teknologia. Source:
  http://xuxen.eus
