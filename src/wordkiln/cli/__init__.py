"""Commands that wire the other rooms together."""
