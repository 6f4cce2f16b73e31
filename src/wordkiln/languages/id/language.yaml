code: id
name: Indonesian
letters: a b c d e f g h i j k l m n o p q r s t u v w x y z
same:
  á à â ä ã å: a
  ç: c
  é è ê ë: e
  í ì î ï: i
  ñ: n
  ó ò ô ö õ: o
  ú ù û ü: u
  ý ÿ: y
  æ: ae
  œ: oe
keyboard:
  - q w e r t y u i o p
  - a s d f g h j k l
  - z x c v b n m
example: [malam, mobil]
