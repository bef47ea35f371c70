"""Creatures, parties and scenes: bundled, imported, or written by the GM."""
