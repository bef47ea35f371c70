"""What the GM prepares: the set-up, its settings, cues and notes."""
