code: af
name: Afrikaans
letters: a b c d e f g h i j k l m n o p q r s t u v w x y z
same:
  á à â ä: a
  é è ê ë: e
  í ì î ï: i
  ó ò ô ö: o
  ú ù û ü: u
  ý: y
keyboard:
  - q w e r t y u i o p
  - a s d f g h j k l
  - z x c v b n m
example: [appel, speld]
