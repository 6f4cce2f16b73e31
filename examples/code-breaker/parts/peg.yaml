# The style of a `peg`, or of an empty hole. Its digit shows too, so colour is not the only cue.
display: grid
placeItems: center
padding: 0
borderRadius: 50%
color: "#1b1917"
backgroundColor:
  _get:
    from: {1: "#f2796b", 2: "#f5a94e", 3: "#f0dc62", 4: "#74c98d", 5: "#6cb4f0", 6: "#c49bec"}
    key: {_var: peg}
    default: var(--background)
boxShadow:
  _if:
    test: {_eq: [{_var: peg}, ""]}
    then: inset 0 0 0 2px var(--line)
    else: inset 0 -3px 0 rgb(0 0 0 / 18%)
