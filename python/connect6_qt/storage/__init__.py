"""What is kept on disk: the open document, autosaves, the archive, results and collections."""
