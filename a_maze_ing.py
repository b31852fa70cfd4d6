#!/usr/bin/env python3
"""Start A-Maze-ing from a checkout: python3 a_maze_ing.py config.txt"""

import sys

if __name__ == "__main__":
    # Older Pythons cannot even parse the rest, so this file uses no newer syntax.
    if sys.hexversion < 0x030A0000:
        sys.exit("A-Maze-ing needs Python 3.10 or newer, and this is %d.%d. Install one from "
                 "https://www.python.org/downloads/" % sys.version_info[:2])

    from ui.cli import main

    sys.exit(main())
