code: ko
name: Korean
letters: ㄱ ㄲ ㄴ ㄷ ㄸ ㄹ ㅁ ㅂ ㅃ ㅅ ㅆ ㅇ ㅈ ㅉ ㅊ ㅋ ㅌ ㅍ ㅎ ㅏ ㅐ ㅑ ㅒ ㅓ ㅔ ㅕ ㅖ ㅗ ㅛ ㅜ ㅠ ㅡ ㅣ
# A tile is one press on the standard keyboard, so these take two.
same:
  ㅘ ㅙ ㅚ ㅝ ㅞ ㅟ ㅢ: ㅗㅏ ㅗㅐ ㅗㅣ ㅜㅓ ㅜㅔ ㅜㅣ ㅡㅣ
  ㄳ ㄵ ㄶ ㅄ: ㄱㅅ ㄴㅈ ㄴㅎ ㅂㅅ
  ㄺ ㄻ ㄼ ㄽ ㄾ ㄿ ㅀ: ㄹㄱ ㄹㅁ ㄹㅂ ㄹㅅ ㄹㅌ ㄹㅍ ㄹㅎ
keyboard:
  - ㅃ ㅉ ㄸ ㄲ ㅆ ㅒ ㅖ
  - ㅂ ㅈ ㄷ ㄱ ㅅ ㅛ ㅕ ㅑ ㅐ ㅔ
  - ㅁ ㄴ ㅇ ㄹ ㅎ ㅗ ㅓ ㅏ ㅣ
  - ㅋ ㅌ ㅊ ㅍ ㅠ ㅜ ㅡ
positions:
  q w e r t y u i o p: ㅂ ㅈ ㄷ ㄱ ㅅ ㅛ ㅕ ㅑ ㅐ ㅔ
  a s d f g h j k l: ㅁ ㄴ ㅇ ㄹ ㅎ ㅗ ㅓ ㅏ ㅣ
  z x c v b n m: ㅋ ㅌ ㅊ ㅍ ㅠ ㅜ ㅡ
  Q W E R T O P: ㅃ ㅉ ㄸ ㄲ ㅆ ㅒ ㅖ
first_weekday: sunday
example: [사과, 가을]
