code: bg
name: Bulgarian
letters: а б в г д е ж з и й к л м н о п р с т у ф х ц ч ш щ ъ ь ю я
same:
  ѐ: е
  ѝ: и
ignore: "\u0301 \u0300" # stress marks
keyboard:
  Фонетична:
    - я в е р т ъ у и о п ш щ
    - а с д ф г х й к л ч ю
    - з ь ц ж б н м
  БДС:
    - у е и ш щ к с д з ц б
    - ь я а о ж г т н в м ч
    - ю й ъ ф х п р л
# The traditional phonetic layout, which a Latin keyboard's labels suit.
positions:
  "q w e r t y u i o p [ ]": я в е р т ъ у и о п ш щ
  "a s d f g h j k l ` \\": а с д ф г х й к л ч ю
  "z x c v b n m": з ь ц ж б н м
example: [котка, комар]
