code: hr
name: Croatian
letters: a b c č ć d dž đ e f g h i j k l lj m n nj o p r s š t u v z ž
same: # the marks of length and stress, as in sâm
  á à â ā ȁ ȃ: a
  é è ê ē ȅ ȇ: e
  í ì î ī ȉ ȋ: i
  ó ò ô ō ȍ ȏ: o
  ú ù û ū ȕ ȗ: u
  ð: đ
# Lj, nj and dž take the places of q, w and x, which Croatian lacks.
keyboard:
  - lj nj e r t z u i o p š đ
  - a s d f g h j k l č ć ž
  - dž c v b n m
positions:
  "q w x [ ] ; ' \\": lj nj dž š đ č ć ž
example: [mačka, kamen]
