"""The order of play: rounds, phases and turns."""
