"""The players' view."""
