"""Reviews and hints. Words here are coded, and marks are the standard ones."""
