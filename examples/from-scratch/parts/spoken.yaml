# What a screen reader says for a `letter` with a `mark`.
_string.concat:
  - _string.toUpperCase: {_var: letter}
  - _get:
      from: {correct: ", in place", present: ", elsewhere", absent: ", not in the word"}
      key: {_var: mark}
