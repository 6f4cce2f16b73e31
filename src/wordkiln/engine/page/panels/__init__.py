"""The game's blocks that load later. Each has `paint(block)`, and a function for each command."""
