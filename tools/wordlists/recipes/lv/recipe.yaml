sources:
  - {hunspell: lv_LV, debian: hunspell-lv}
licence: LGPL-2.1-or-later
credit: >-
  The Latvian words come from the Hunspell dictionary lv_LV 1.4.0, copyright 2002-2020 Janis
  Eisaks. Source: http://openoffice-lv.sourceforge.net/openoffice.html
