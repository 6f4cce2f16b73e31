code: cs
name: Czech
letters: a á b c č d ď e é ě f g h ch i í j k l m n ň o ó p q r ř s š t ť u ú ů v w x y ý z ž
keyboard:
  - ó ě š č ř ž ý á í é ď ch
  - q w e r t z u i o p ú ň
  - a s d f g h j k l ů ť
  - y x c v b n m
positions:
  "2 3 4 5 6 7 8 9 0 [ ;": ě š č ř ž ý á í é ú ů
  # The Czech layout has these only by dead keys, so they take keys that it leaves to signs.
  "1 - ] '": ó ď ň ť
example: [lampa, salát]
