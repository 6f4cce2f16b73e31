id: status
type: Text
style: {textAlign: center, fontWeight: 600}
properties:
  live: true
  content:
    _if:
      test: {_state: won}
      then: {_string.concat: ["Cracked in ", {_state: turn}, "!"]}
      else:
        _if:
          test: {_state: over}
          then: {_string.concat: ["The code was ", {_state: code}, "."]}
          else: {_state: {key: said, default: Find the four hidden pegs}}
