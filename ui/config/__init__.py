"""From config files and flags to `Settings`."""
