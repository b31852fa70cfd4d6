"""`make bench` runs every part, and `python -m benchmarks PART...` runs some."""

import compileall
import os
import platform
import sys
import tempfile
from time import perf_counter

from tests.program import ROOT

from . import (commands, delays, drawing, generators, grids, readers, scale, screen, searches,
               seeking, structural)

PARTS = {part.__name__.rpartition(".")[2]: part
         for part in (generators, grids, searches, structural, scale, readers, commands, screen,
                      drawing, seeking, delays)}

if not {*sys.argv[1:]} <= PARTS.keys():
    sys.exit(f"the parts are {', '.join(PARTS)}")
print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}")
for package in "mazegen", "ui":  # as after an install, or any first run
    compileall.compile_dir(ROOT / package, quiet=1)
for name in sys.argv[1:] or PARTS:
    start = perf_counter()
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        PARTS[name].main()
        os.chdir(ROOT)
    print(f"\n({name} took {perf_counter() - start:.0f} s, at a load of {os.getloadavg()[0]:.1f})",
          file=sys.stderr)
