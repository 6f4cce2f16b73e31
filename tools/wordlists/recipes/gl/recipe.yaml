sources:
  - {npm: dictionary-gl@2.1.2}
licence: GPL-3.0-only
credit: >-
  The Galician words come from the Hunspell dictionary hunspell-gl, copyright the Real Academia
  Galega and the Instituto da Lingua Galega, Mar Castro Pereiro for Mancomún, Miguel Solla, Javier
  Rial Rodríguez and Antón Gómez Méixome. Source: https://github.com/meixome/hunspell-gl
related: [pt, es]
