"""The library page, and importing into it."""
