"""Live games: everyone plays the same word at once, and a projector shows how it goes."""
