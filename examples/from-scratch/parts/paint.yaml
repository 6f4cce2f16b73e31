# The theme's colours for a `mark`, or `plain` ones without it. Marks and colours share their names.
backgroundColor:
  _string.concat:
    - var(--
    - &name
      _if:
        test: {_eq: [{_var: mark}, null]}
        then: {_var: {key: plain, default: background}}
        else: {_var: mark}
    - )
color: {_string.concat: ["var(--on-", *name, ", var(--text))"]}
