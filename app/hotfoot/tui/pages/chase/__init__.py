"""A chase being played. Each key composes a command, which the page runs in its session."""
