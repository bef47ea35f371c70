"""A package for each page that can fill the screen, and what they all build on."""
