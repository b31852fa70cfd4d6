"""The menus that choose, set, open and save."""
