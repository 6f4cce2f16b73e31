code: fi
name: Finnish
letters: a b c d e f g h i j k l m n o p q r s t u v w x y z å ä ö
same:
  š: s
  ž: z
  é: e
keyboard:
  - q w e r t y u i o p å
  - a s d f g h j k l ö ä
  - z x c v b n m
positions:
  "[ ; '": å ö ä
example: [kissa, sieni]
