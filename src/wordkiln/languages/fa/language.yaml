code: fa
name: Persian
letters: ا ب پ ت ث ج چ ح خ د ذ ر ز ژ س ش ص ض ط ظ ع غ ف ق ک گ ل م ن و ه ی
direction: rtl
same:
  آ أ إ: ا
  ئ ي ى: ی
  ؤ: و
  ك: ک
  ة ۀ: ه
ignore: # vowel marks, hamza, the stroke that stretches a word, and the half-space
  - "\u064b \u064c \u064d \u064e \u064f \u0650 \u0651 \u0652 \u0654 \u0670 \u0621 \u0640 \u200c"
# Each row begins with its leftmost key, though an editor may show it the other way round.
keyboard:
  - ض ص ث ق ف غ ع ه خ ح ج چ
  - ش س ی ب ل ا ت ن م ک گ ژ
  - ظ ط ز ر ذ د پ و
positions:
  "q w e r t y u i o p [ ]": ض ص ث ق ف غ ع ه خ ح ج چ
  "a s d f g h j k l ; '": ش س ی ب ل ا ت ن م ک گ
  "z x c v b n m ,": ظ ط ز ر ذ د پ و
  C: ژ
first_weekday: saturday
example: [تماشا, ستاره]
