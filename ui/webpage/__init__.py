"""A lesson or a run as one web page, which replays what the app drew. See docs/web-page.md."""
