sources:
  - {hunspell: de_DE_frami, debian: hunspell-de-de-frami}
licence: GPL-2.0-only
credit: >-
  The German words come from the igerman98 dictionary with its frami extension, copyright
  1998-2017 Björn Jacke and Franz Michael Baumann, which is offered under version 2 or 3 of the
  GNU General Public License. https://www.j3e.de/ispell/igerman98/
capitals: true
