id: board
type: List
properties: {label: Board}
style: {flex: 1, justifyContent: center, alignItems: center, gap: 1dvh}
blocks:
  - id: board.$
    type: List
    properties:
      direction: row
      label: {_string.concat: ["Guess ", {_sum: [{_index: 0}, 1]}]}
    style:
      gap: 1dvh
      font: 700 min(7.5vw, 4.2dvh, 30px) / 1 var(--font)
      textTransform: uppercase
    blocks:
      - id: board.$.$.tile
        type: Text
        properties:
          content: {_state: lines.$.$}
          label:
            _string.concat:
              - _state: {key: lines.$.$, default: empty}
              - " "
              - _state: colours.rows.$.$
        style:
          width: &size min(15vw, 10dvh - 13px, 62px)
          height: *size
          display: grid
          placeItems: center
          boxShadow: inset 0 0 0 2px rgb(128 120 110 / 35%)
          # The shape tells the marks apart too, for players who cannot rely on colour.
          borderRadius:
            _get:
              from: {correct: 50% 50% 10% 10%, present: 50%}
              key: &colour {_state: {key: colours.rows.$.$, default: background}}
              default: 10%
          <<: {_ref: {path: parts/paint.yaml, vars: {mark: *colour}}}
