"""What the benchmarks share: clocks, other processes, and Markdown tables."""

import resource
import subprocess
import sys
import time
from functools import cache

from tests.program import ROOT


def seconds(work, clock=time.process_time):
    start = clock()
    work()
    return clock() - start


def best_of(work, runs=3, at_least=0.0, clock=time.process_time):
    """The shortest time, over at least so many runs and so many seconds."""
    times = []
    while len(times) < runs or sum(times) < at_least:
        times.append(seconds(work, clock))
    return min(times)


@cache
def bare_start():
    return best_of(lambda: subprocess.run([sys.executable, "-S", "-c", "pass"]), runs=40,
                   clock=time.perf_counter)


def peak_bytes():
    """Linux hands a parent's `ru_maxrss` down to its child, so its own figure is read there."""
    if sys.platform == "darwin":
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    with open("/proc/self/status") as lines:
        return next(int(line.split()[1]) * 1024 for line in lines if line.startswith("VmHWM"))


def figures_from(module, *args, python=sys.executable):
    """Run a module in a process of its own, and return the numbers on its last line."""
    output = subprocess.check_output([python, "-m", module, *map(str, args)], cwd=ROOT)
    return list(map(float, output.splitlines()[-1].split()))


def peers_python():
    """The peers have an environment of their own, which is built on first use."""
    folder = ROOT / "benchmarks" / ".peers"
    python = folder / "bin" / "python"
    if not (done := folder / "installed").exists():
        subprocess.run([sys.executable, "-m", "venv", folder], check=True)
        install = [python, "-m", "pip", "install", "-q"]
        subprocess.run([*install, "-r", folder.with_name("peers.txt")], check=True)
        # Its own requirements include a 3D library, which its generators do not use.
        subprocess.run([*install, "--no-deps", "the-maze-py==0.3.0"], check=True)
        done.touch()
    return python


def heading(title, *columns):
    print(f"\n## {title}\n")
    row(*columns)
    row(*["---"] * len(columns))


def row(*cells):
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)
