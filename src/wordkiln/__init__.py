"""Turn a word list into a word-guessing game."""
