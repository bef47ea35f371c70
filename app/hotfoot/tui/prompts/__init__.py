"""What the bottom line asks for, and how it takes keys."""
