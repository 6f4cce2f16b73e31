code: nn
name: Norwegian Nynorsk
letters: a b c d e f g h i j k l m n o p q r s t u v w x y z æ ø å
same:
  á à â: a
  ç: c
  é è ê ë: e
  í: i
  ó ò ô: o
  ú ü: u
  ý: y
  # The Swedish forms of the same letters.
  ä: æ
  ö: ø
keyboard:
  - q w e r t y u i o p å
  - a s d f g h j k l ø æ
  - z x c v b n m
positions:
  "[ ; '": å ø æ
example: [kaffe, fabel]
