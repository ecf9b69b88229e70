"""Speed as ratios to a peer in the same run, and accuracy on real puzzles."""
