- id: status
  type: Text
  style: {textAlign: center, fontWeight: 600}
  properties:
    live: true
    content:
      _if:
        test: {_state: won}
        then: {_string.concat: ["You won in ", &made {_array.length: {_state: guesses}}, "!"]}
        else:
          _if:
            test: {_state: over}
            then: {_string.concat: ["The word was ", {_string.toUpperCase: {_state: target}}, "."]}
            else: {_string.concat: ["Guess ", {_sum: [*made, 1]}, " of 6"]}

# Out of sight: reads the marks of the latest guess to a screen reader.
- id: announcement
  type: Text
  style: {position: absolute, width: 1, height: 1, overflow: hidden, clipPath: inset(50%)}
  properties: {live: true, content: {_state: colours.said}}
