sources:
  - {hunspell: ar, debian: hunspell-ar}
licence: GPL-3.0-only # wordfreq's CC BY-SA 4.0 allows this licence, and not the MPL.
credit: >-
  The Arabic words come from the Hunspell dictionary of the Ayaspell project, copyright 2006-2008
  Mohamed Kebdani. It offers a choice of licences, among them the GNU General Public License 2 or
  later; version 3 is used here. Source: https://sourceforge.net/projects/ayaspell/
particles: true # Its prefixes join every particle to every word, which doubles the list.
