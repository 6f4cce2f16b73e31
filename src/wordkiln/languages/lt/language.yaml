code: lt
name: Lithuanian
letters: a ą b c č d e ę ė f g h i į y j k l m n o p r s š t u ų ū v z ž
keyboard:
  - ą č ę ė į š ų ū ž
  - e r t y u i o p
  - a s d f g h j k l
  - z c v b n m
positions:
  "1 2 3 4 5 6 7 8 =": ą č ę ė į š ų ū ž
example: [namas, saulė]
