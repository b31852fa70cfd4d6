"""The real terminal. Only this folder touches curses."""
