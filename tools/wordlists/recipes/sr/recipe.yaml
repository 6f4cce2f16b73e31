sources:
  - {hunspell: sr_RS, debian: hunspell-sr}
licence: MPL-2.0
credit: >-
  The Serbian words come from the Hunspell dictionary sr, copyright 2013 Goran Rakić, Miloš
  Popović and Aleksandar Urošević. It is offered under the GPL 2 or later, LGPL 2.1 or MPL
  1.1, and is used here under the MPL, whose version 1.1 allows any later one. Source:
  LibreOffice 7.5.0, https://download.documentfoundation.org/libreoffice/
wordfreq: sh
simplemma: hbs
respell: {
  lj: љ, nj: њ, dž: џ, a: а, b: б, c: ц, č: ч, ć: ћ, d: д, đ: ђ, e: е, f: ф, g: г, h: х, i: и,
  j: ј, k: к, l: л, m: м, n: н, o: о, p: п, r: р, s: с, š: ш, t: т, u: у, v: в, z: з, ž: ж,
}
