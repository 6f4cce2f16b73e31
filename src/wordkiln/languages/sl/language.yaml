code: sl
name: Slovenian
letters: a b c č d e f g h i j k l m n o p r s š t u v z ž
same: # the stress marks of dictionaries and primers
  á à: a
  é è ê: e
  í ì: i
  ó ò ô: o
  ú ù: u
  ŕ: r
keyboard:
  - e r t z u i o p š
  - a s d f g h j k l č ž
  - c v b n m
positions:
  "[ ; \\": š č ž
example: [mačka, kamen]
