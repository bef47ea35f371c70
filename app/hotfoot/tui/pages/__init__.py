"""What each screen holds and does, free of widgets."""
