"""Self-play, its shards, and fitting the network to them. Only the fitting needs JAX."""
