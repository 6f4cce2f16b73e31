code: sk
name: Slovak
# Ch is one tile. Dz and dž are two each, which keeps the keyboard to four rows.
letters: a á ä b c č d ď e é f g h ch i í j k l ĺ ľ m n ň o ó ô p q r ŕ s š t ť u ú v w x y ý z ž
keyboard:
  - ó ľ š č ť ž ý á í é ď ch
  - q w e r t z u i o p ú ä
  - a s d f g h j k l ô ĺ ň
  - y x c v b n m ŕ
positions:
  "2 3 4 5 6 7 8 9 0 [ ] ; \\": ľ š č ť ž ý á í é ú ä ô ň
  # The Slovak layout has these only by dead keys, so they take keys that it leaves to signs.
  "1 - ' ,": ó ď ĺ ŕ
example: [lampa, šalát]
