# A sentence about the tile of the latest guess that is in `column`.
_string.concat:
  - _ref:
      path: parts/spoken.yaml
      vars:
        letter:
          _get:
            from: {_state: guesses}
            key: &tile
              _string.concat:
                - _subtract: [{_array.length: {_state: guesses}}, 1]
                - "."
                - _var: column
        mark: {_get: {from: {_state: colours.rows}, key: *tile}}
  - ". "
