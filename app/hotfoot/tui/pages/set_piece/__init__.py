"""The page for a chase's route, cues and pinned notes, before it starts or in play."""
