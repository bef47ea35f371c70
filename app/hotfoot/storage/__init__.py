"""Files and folders: reading and writing them, the list of saves, preferences and themes."""
