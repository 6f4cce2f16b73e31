sources:
  - {npm: dictionary-fa@2.0.0}
licence: Apache-2.0
credit: >-
  The Persian words come from Lilak, Persian Spell Checking Dictionary, copyright 2015, as packaged
  by Titus Wormer in dictionary-fa 2.0.0. Source: https://github.com/b00f/lilak
marks: "\u200c" # the half-space
