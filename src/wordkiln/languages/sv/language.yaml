code: sv
name: Swedish
letters: a b c d e f g h i j k l m n o p q r s t u v w x y z å ä ö
same:
  á à â: a
  ç: c
  é è ê ë: e
  ü: u
  # The Danish and Norwegian forms of the same letters.
  æ: ä
  ø: ö
keyboard:
  - q w e r t y u i o p å
  - a s d f g h j k l ö ä
  - z x c v b n m
positions:
  "[ ; '": å ö ä
example: [kaffe, fabel]
