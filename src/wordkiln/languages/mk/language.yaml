code: mk
name: Macedonian
letters: а б в г д ѓ е ж з ѕ и ј к л љ м н њ о п р с т ќ у ф х ц ч џ ш
same:
  ѐ: е
  ѝ: и
keyboard:
  - љ њ е р т ѕ у и о п ш ѓ
  - а с д ф г х ј к л ч ќ ж
  - з џ ц в б н м
positions:
  "q w e r t y u i o p [ ]": љ њ е р т ѕ у и о п ш ѓ
  "a s d f g h j k l ; ' \\": а с д ф г х ј к л ч ќ ж
  "z x c v b n m": з џ ц в б н м
example: [мачка, камен]
