code: ca
name: Catalan
letters: a b c ç d e f g h i j k l m n o p q r s t u v w x y z
same:
  á à â ä: a
  é è ê ë: e
  í ì î ï: i
  ŀ: l
  ó ò ô ö: o
  ú ù û ü: u
ignore: · # so l·l is two tiles
keyboard:
  - q w e r t y u i o p
  - a s d f g h j k l ç
  - z x c v b n m
positions:
  "; \\": ç ç
example: [terra, tigre]
