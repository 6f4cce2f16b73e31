code: uk
name: Ukrainian
letters: а б в г ґ д е є ж з и і ї й к л м н о п р с т у ф х ц ч ш щ ь ю я
ignore: "\u0301 \u0300" # stress marks
keyboard:
  - й ц у к е н г ш щ з х ї
  - ф і в а п р о л д ж є ґ
  - я ч с м и т ь б ю
positions:
  "q w e r t y u i o p [ ]": й ц у к е н г ш щ з х ї
  "a s d f g h j k l ; ' \\": ф і в а п р о л д ж є ґ
  "z x c v b n m , .": я ч с м и т ь б ю
example: [лампа, балет]
