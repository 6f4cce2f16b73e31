id: board
type: List
properties: {label: Board}
style: {flex: 1, justifyContent: center, alignItems: center}
blocks:
  - type: Box
    properties:
      direction: row
      label:
        _string.concat:
          - "Try "
          - _sum: [{_index: 0}, 1]
          - _if:
              test: {_lt: [{_index: 0}, {_state: turn}]}
              then:
                _string.concat:
                  - ": "
                  - _ref: {path: parts/result.yaml, vars: {result: {_state: results.$}}}
    style:
      alignItems: center
      gap: 20
      padding: 0.6dvh 18px 0.6dvh 0.6dvh
      borderRadius: 999
      backgroundColor:
        _if:
          test: {_and: [&current {_eq: [{_index: 0}, {_state: turn}]}, {_not: {_state: over}}]}
          then: var(--key)
    blocks:
      - id: board.$
        type: List
        properties: {direction: row}
        style: {gap: 10}
        blocks:
          - id: board.$.$.peg
            type: Text
            properties:
              content: &peg
                _if:
                  test: *current
                  then: {_string.charAt: {on: {_state: row}, index: {_index: 1}}}
                  else: {_state: {key: rows.$.$, default: ""}}
            style:
              <<: {_ref: {path: parts/peg.yaml, vars: {peg: *peg}}}
              width: &size min(8.6dvh - 13px, 52px)
              height: *size
              font: 700 min(3.2dvh, 20px) / 1 var(--font)
      - id: pins
        type: List
        style: {display: grid, gridTemplateColumns: auto auto, gap: 0.6dvh}
        blocks:
          - id: pins.$.$
            type: Box
            style:
              width: &pin min(2dvh, 14px)
              height: *pin
              borderRadius: 50%
              background:
                _if:
                  test: {_lt: [{_index: 1}, &exact {_state: {key: results.$.exact, default: 0}}]}
                  then: var(--text)
              border:
                _if:
                  test:
                    _lt:
                      - _index: 1
                      - _sum: [*exact, {_state: {key: results.$.near, default: 0}}]
                  then: 2px solid var(--text)
                  else: 1px solid var(--line)
