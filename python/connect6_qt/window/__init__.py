"""The frame, its menus and toolbar, and the commands behind them."""
