"""A game with a friend at a distance. docs/friend.md describes the protocol.

`protocol` is what the two apps say, and `match` what that comes to under the rules. A `Link`
carries messages through a mailbox server, and `saved` is the file that outlasts the app. `Friend`
is the model that joins these to the session; `lobby` and `panel` are its views.
"""
