"""What is shown of a chase, to the GM or to the players.

`builder` alone reads the engine's state, and leaves out the secrets. The rest reads its snapshot.
"""
