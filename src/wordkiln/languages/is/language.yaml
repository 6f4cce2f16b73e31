code: is
name: Icelandic
# The alphabet's 32 letters, and the c, q, w and z of loans and names.
letters: a á b c d ð e é f g h i í j k l m n o ó p q r s t u ú v w x y ý z þ æ ö
keyboard:
  - á é í ó ú ý ö
  - q w e r t y u i o p ð
  - a s d f g h j k l æ
  - z x c v b n m þ
positions:
  "- [ ; /": ö ð æ þ
  # The national layout makes these with a dead key.
  "1 2 3 4 5 6": á é í ó ú ý
example: [kaffi, fagur]
