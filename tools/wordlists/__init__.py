"""Makers of the word data in `wordkiln/languages`, as docs/word-data.md describes."""
