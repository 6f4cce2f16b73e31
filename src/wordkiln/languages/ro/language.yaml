code: ro
name: Romanian
letters: a ă â b c d e f g h i î j k l m n o p q r s ș t ț u v w x y z
same:
  # What older fonts and code pages put in place of ă, ș and ț.
  ã ǎ: ă
  ş ţ: ș ț
keyboard:
  - q w e r t y u i o p ă î
  - a s d f g h j k l ș ț â
  - z x c v b n m
positions:
  "[ ] ; ' \\": ă î ș ț â
example: [covor, soare]
