# The theme's colours for a `mark`. Marks and colours share their names.
backgroundColor: {_string.concat: ["var(--", {_var: mark}, ")"]}
color: {_string.concat: ["var(--on-", {_var: mark}, ")"]}
