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
    style: {gap: 1dvh}
    blocks:
      - id: board.$.$.tile
        type: Text
        properties:
          content: {_string.toUpperCase: {_ref: parts/letter.yaml}}
          label:
            _if:
              test: {_eq: [&mark {_state: colours.rows.$.$}, null]}
              else:
                _ref: {path: parts/spoken.yaml, vars: {letter: {_state: guesses.$.$}, mark: *mark}}
        style:
          width: &size min(15vw, 10dvh - 13px, 62px)
          height: *size
          display: grid
          placeItems: center
          fontSize: min(7.5vw, 4.2dvh, 30px)
          fontWeight: 700
          boxShadow: {_if: {test: {_eq: [*mark, null]}, then: inset 0 0 0 2px var(--line)}}
          # The shape tells the marks apart too, for players who cannot rely on colour.
          borderRadius:
            _get:
              from: {correct: 50% 50% 10% 10%, present: 50%}
              key: {_state: {key: colours.rows.$.$, default: none}}
              default: 10%
          transition: background-color 0.25s, border-radius 0.25s
          <<: {_ref: {path: parts/paint.yaml, vars: {mark: *mark}}}
