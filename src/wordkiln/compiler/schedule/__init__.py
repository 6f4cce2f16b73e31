"""Days that stay put: the plan of daily words and the file that records it."""
