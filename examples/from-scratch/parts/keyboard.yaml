id: keys
type: List
properties: {label: Keyboard}
style: {gap: 1dvh}
blocks:
  - id: keys.$
    type: List
    properties: {direction: row}
    style: {justifyContent: center, gap: 4}
    blocks:
      - id: keys.$.$.button
        type: Button
        properties:
          title:
            _get:
              from: {Enter: Enter, Backspace: ⌫}
              key: &key {_state: keys.$.$}
              default: {_string.toUpperCase: *key}
          label:
            _string.concat: [*key, " ", {_state: &path {_string.concat: [colours.keys., *key]}}]
        style:
          width: {_if: {test: &letter {_eq: [{_string.length: *key}, 1]}, then: 9%, else: 15%}}
          fontSize: {_if: {test: {_eq: [*key, Enter]}, then: 13, else: 17}}
          minHeight: 0
          height: min(8dvh, 56px)
          padding: 0
          border: 0
          borderRadius: 6
          <<: {_ref: {path: parts/paint.yaml, vars: {mark: {_state: {key: *path, default: key}}}}}
        events:
          onClick:
            shortcut: *key
            try:
              - id: type
                type: SetState
                skip:
                  _or:
                    - _state: over
                    - _not: *letter
                    - &full {_eq: [{_string.length: {_state: guess}}, 5]}
                params:
                  guess: &longer {_string.concat: [{_state: guess}, *key]}
                  lines: {_array.concat: [{_state: guesses}, [*longer]]}
              - id: delete
                type: SetState
                skip: {_ne: [*key, Backspace]}
                params:
                  guess: &shorter {_string.slice: {on: {_state: guess}, end: -1}}
                  lines: {_array.concat: [{_state: guesses}, [*shorter]]}
              - id: submit
                type: SetState
                skip: {_or: [{_ne: [*key, Enter]}, {_not: *full}]}
                params:
                  guess: ""
                  guesses: &guesses {_state: lines}
                  colours:
                    _py:
                      fn: colour.py:colour
                      args: {guesses: *guesses, target: {_state: target}}
                  won: &won {_eq: [{_state: guess}, {_state: target}]}
                  over: {_or: [*won, {_eq: [{_array.length: *guesses}, 6]}]}
