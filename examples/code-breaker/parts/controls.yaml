- id: pegs
  type: List
  properties: {direction: row, label: Pegs}
  style: {justifyContent: space-between}
  blocks:
    - id: pegs.$.button
      type: Button
      properties:
        title: &peg {_state: pegs.$}
        disabled: {_state: over}
      style:
        <<: {_ref: {path: parts/peg.yaml, vars: {peg: *peg}}}
        width: &size min(13.5vw, 8dvh, 54px)
        height: *size
        minHeight: 0
        font: 700 18px / 1 var(--font)
      events:
        onClick:
          shortcut: *peg
          try:
            - type: SetState
              skip: &full {_eq: [{_string.length: {_state: row}}, 4]}
              params:
                row: {_string.concat: [{_state: row}, *peg]}

- type: Box
  properties: {direction: row}
  style: {gap: 8}
  blocks:
    - id: undo
      type: Button
      properties: {title: Undo}
      style: {flex: 1}
      events:
        onClick:
          shortcut: Backspace
          try:
            - type: SetState
              params:
                row: {_string.slice: {on: {_state: row}, end: -1}}
    - id: check
      type: Button
      properties: {title: Check, look: primary}
      style: {flex: 2}
      events:
        onClick:
          shortcut: Enter
          try:
            - type: SetState
              skip: {_not: *full}
              params:
                row: ""
                rows: {_array.concat: [{_state: rows}, [{_state: row}]]}
                results:
                  _array.concat:
                    - _state: results
                    - - &result
                        _py:
                          fn: compare.py:compare
                          args: {row: {_state: row}, code: {_state: code}}
                turn: &turn {_sum: [{_state: turn}, 1]}
                said:
                  _string.concat:
                    - "Try "
                    - *turn
                    - ": "
                    - _ref: {path: parts/result.yaml, vars: {result: *result}}
                won: &won {_eq: [{_state: row}, {_state: code}]}
                over: {_or: [*won, {_eq: [*turn, 8]}]}
