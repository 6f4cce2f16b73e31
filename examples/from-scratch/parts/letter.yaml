# The letter of a tile: from a submitted guess, or else from the one being typed.
_state:
  key: guesses.$.$
  default:
    _if:
      test: {_eq: [{_index: 0}, {_array.length: {_state: guesses}}]}
      then: {_string.charAt: {on: {_state: guess}, index: {_index: 1}}}
