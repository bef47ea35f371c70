"""Hotfoot: a terminal tracker for fifth-edition chase scenes."""

__version__ = "0.3.0"
