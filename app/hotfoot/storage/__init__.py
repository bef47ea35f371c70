"""Everything that touches the disk: saves, user folders and preferences."""
