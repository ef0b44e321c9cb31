"""What is kept on disk: the open document, the player's games, results and collections."""
