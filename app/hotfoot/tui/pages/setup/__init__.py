"""Setting up a chase. The `Preparation` holds it, and the `SetupPage` gives that its keys."""
