"""The classes that pages are built on, and the actions that every page has."""
