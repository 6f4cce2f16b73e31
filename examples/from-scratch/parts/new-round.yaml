type: SetState
params:
  target: {_ref: parts/target.yaml}
  guess: ""
  guesses: []
  lines: []  # what the board shows: the guesses, then the one being typed
  colours: {}
  over: false
  won: false
