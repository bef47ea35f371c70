"""A move is a spell, feature or item, made of effects, a test and an obstacle."""
