"""The work behind `solve(kind="any")`: one run, its store, and its helpers on a cluster."""
