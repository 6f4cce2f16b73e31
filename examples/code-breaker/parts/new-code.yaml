type: SetState
params:
  code: {_string.concat: [&peg {_random: {type: integer, min: 1, max: 7}}, *peg, *peg, *peg]}
  row: ""  # being filled
  rows: []  # checked
  results: []
  turn: 0
  said: null
  over: false
  won: false
