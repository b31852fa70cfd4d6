"""`make bench`, or `python -m benchmarks [library] [scale] [commands] [screen]`."""

import compileall
import platform
import sys

from tests.program import ROOT

from . import commands, library, scale, screen

PARTS = {"library": library, "scale": scale, "commands": commands, "screen": screen}

print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}")
for package in "mazegen", "ui":  # as after an install, or any first run
    compileall.compile_dir(ROOT / package, quiet=1)
for name in sys.argv[1:] or PARTS:
    PARTS[name].main()
