"""What the app has a runner do, when its turn is left to the app."""
