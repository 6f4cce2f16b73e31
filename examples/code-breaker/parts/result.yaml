# A `result` in words.
_string.concat:
  - _get: {from: {_var: result}, key: exact}
  - " in place, "
  - _get: {from: {_var: result}, key: near}
  - " elsewhere"
