"""What the benchmarks share."""

import time


def best_of(work, runs=3, seconds=0.0):
    """The shortest time of `work(seed)`, over at least so many runs and so many seconds."""
    times = []
    while len(times) < runs or sum(times) < seconds:
        start = time.perf_counter()
        work(len(times))
        times.append(time.perf_counter() - start)
    return min(times)


def heading(title, *columns):
    print(f"\n{title}\n")
    row(*columns)
    row(*["---"] * len(columns))


def row(*cells):
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)
