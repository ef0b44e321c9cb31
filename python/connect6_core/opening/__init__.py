"""The opening book: its file, looking a position up, and playing from it."""
