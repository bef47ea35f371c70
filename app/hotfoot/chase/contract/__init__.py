"""What a rule set must supply, and the words that it shares with the others."""
