code: en
name: English
letters: a b c d e f g h i j k l m n o p q r s t u v w x y z
# The accents of words such as café and naïve. ñ is a letter of its own, so it is not here.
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
  - a s d f g h j k l
  - z x c v b n m
first_weekday: sunday
example: [apple, plate]
