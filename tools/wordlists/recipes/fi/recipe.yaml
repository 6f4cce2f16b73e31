sources:
  - {voikko: fi, debian: voikko-fi}
licence: GPL-2.0-or-later
credit: >-
  The Finnish words come from Voikko's Finnish morphology, copyright 2005-2008 Hannu Väisänen and
  Harri Pitkänen, with Harri Järvi, Tero Kuparinen, Kalle Lampila, Teemu Likonen and Reijo Tomperi.
  It draws on the Hunspell, Ispell and MySpell vocabularies of Finnish, and on the word list of the
  Research Institute for the Languages of Finland. https://voikko.puimula.org/
