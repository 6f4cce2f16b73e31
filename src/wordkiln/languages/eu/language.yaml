code: eu
name: Basque
letters: a b c d e f g h i j k l m n ñ o p q r s t u v w x y z
same:
  á à â ä ã å: a
  ç: c
  é è ê ë: e
  í ì î ï: i
  ó ò ô ö õ: o
  ú ù û ü: u
  ý ÿ: y
  æ: ae
  œ: oe
keyboard:
  - q w e r t y u i o p
  - a s d f g h j k l ñ
  - z x c v b n m
positions:
  ";": ñ
example: [gorri, tigre]
