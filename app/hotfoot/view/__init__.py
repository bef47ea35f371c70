"""What is shown of a chase, to the GM or to the players. Secrets are filtered here alone."""
