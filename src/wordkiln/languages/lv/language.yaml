code: lv
name: Latvian
letters: a ā b c č d e ē f g ģ h i ī j k ķ l ļ m n ņ o p r s š t u ū v z ž
same:
  ō ŗ: o r # older spelling
keyboard:
  - ā č ē ģ ī ķ ļ ņ š ū ž
  - e r t u i o p
  - a s d f g h j k l
  - z c v b n m
positions:
  "1 2 3 4 5 6 7 8 9 0 -": ā č ē ģ ī ķ ļ ņ š ū ž
example: [laiva, saule]
