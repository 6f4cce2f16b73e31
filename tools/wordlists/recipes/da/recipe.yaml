sources:
  - {hunspell: da_DK, debian: hunspell-da}
licence: MPL-2.0
credit: >-
  The Danish words come from Stavekontrolden, copyright 2007-2022 Foreningen for frit tilgængelige
  sprogværktøjer, which is offered under the GPL 2.0, the LGPL 2.1 or the MPL 1.1. The last allows
  its later versions. http://www.stavekontrolden.dk
