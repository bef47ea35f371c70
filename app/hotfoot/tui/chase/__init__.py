"""A chase being played. The `Tracker` holds it, and the `ChasePage` gives that its keys."""
