# The theme's colours for a `mark`, or none for null. Marks and colours have the same names.
backgroundColor:
  _if:
    test: &marked {_ne: [{_var: mark}, null]}
    then: {_string.concat: ["var(--", {_var: mark}, ")"]}
color:
  _if:
    test: *marked
    then: {_string.concat: ["var(--on-", {_var: mark}, ")"]}
