"""Self-play, its shards, and fitting the network to them. Only `fit` and `model` need JAX."""
