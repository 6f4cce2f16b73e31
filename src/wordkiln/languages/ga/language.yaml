code: ga
name: Irish
letters: a á b c d e é f g h i í j k l m n o ó p q r s t u ú v w x y z
same:
  # Gaelic type marks lenition with a dot.
  ḃ ċ ḋ ḟ ġ ṁ ṗ ṡ ṫ: bh ch dh fh gh mh ph sh th
keyboard:
  - á é í ó ú
  - q w e r t y u i o p
  - a s d f g h j k l
  - z x c v b n m
positions:
  "1 2 3 4 5": á é í ó ú
example: [solas, scoil]
