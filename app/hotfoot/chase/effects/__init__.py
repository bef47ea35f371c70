"""What happens to a runner: effects, exhaustion and hit points."""
