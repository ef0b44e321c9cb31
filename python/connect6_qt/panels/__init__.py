"""What stands around the board: the players' cards, prompts, the bars, and the set-up stage."""
