"""The game in a terminal, on Textual."""
