"""What stands around the board: the players' cards, the side panel and its pages."""
