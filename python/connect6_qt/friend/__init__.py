"""Games with friends at a distance. docs/friend.md describes the protocol.

`protocol` is what two apps say, and `match` what that comes to under the rules. A `Link` carries
messages: its `search` finds the friend, through one `hole` after another. `Friends` is the model,
with an `Invitation` and a `Friend` for each one known; `lobby`, `panel` and `calls` are its views.
"""
