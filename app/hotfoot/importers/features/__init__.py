"""A stat block's traits and actions, read into what a creature can do in a chase."""
