code: et
name: Estonian
letters: a b c d e f g h i j k l m n o p q r s š z ž t u v w õ ä ö ü x y
same:
  é: e
keyboard:
  - q w e r t y u i o p ü õ
  - a s d f g h j k l ö ä
  - z x c v b n m š ž
positions:
  "[ ] ; '": ü õ ö ä
  # The national layout makes these with a dead key.
  ", .": š ž
example: [vaade, paber]
