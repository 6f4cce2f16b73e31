sources:
  - {hunspell: fr, debian: hunspell-fr-classical}
licence: MPL-2.0
credit: >-
  The French words come from the Dictionnaire orthographique français « classique » 7.0 by Olivier
  R., copyright 2007-2018 Dicollecte contributors. Source: https://grammalecte.net/
