"""What gets in a runner's way: owed tests, complications and the route."""
