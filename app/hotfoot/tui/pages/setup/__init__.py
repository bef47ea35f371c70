"""A chase being set up. The `Form` holds it, and the `SetupPage` gives that its keys."""
