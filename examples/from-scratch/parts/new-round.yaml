type: SetState
params:
  target: {_ref: parts/target.yaml}
  guess: ""
  guesses: []
  colours: {rows: [], keys: {}}
  over: false
  won: false
