"""Scenes as PNG, SVG and GIF files."""
