code: sr
name: Serbian
letters: а б в г д ђ е ж з и ј к л љ м н њ о п р с т ћ у ф х ц ч џ ш
same:
  ѐ: е
  ѝ: и
ignore: "\u0301 \u0300 \u030f \u0311 \u0302 \u0304" # the marks of stress and length
keyboard:
  - љ њ е р т з у и о п ш ђ
  - а с д ф г х ј к л ч ћ ж
  - џ ц в б н м
# A Latin keyboard types by these. Folding Latin would also turn the нј of инјекција into њ.
positions:
  "q w e r t y u i o p [ ]": љ њ е р т з у и о п ш ђ
  "a s d f g h j k l ; ' \\": а с д ф г х ј к л ч ћ ж
  "z x c v b n m": з џ ц в б н м
example: [мачка, камен]
