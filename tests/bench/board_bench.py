#!/usr/bin/env python3
"""Times `complete` on a million columns and `count --board`: board_bench.py [path to queens] [largest n to count]

Every answer is checked before its time is shown.
"""

import json
import random
import subprocess
import sys
import tempfile
from pathlib import Path

N = 1_000_000
QUEENS = sys.argv[1] if len(sys.argv) > 1 else "build/native/queens"
LARGEST = int(sys.argv[2]) if len(sys.argv) > 2 else 19

# A child's peak memory starts from its parent's, so a small process of its own does the measuring.
MEASURE = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, stderr=subprocess.DEVNULL)
usage = resource.getrusage(resource.RUSAGE_CHILDREN)
print(usage.ru_utime + usage.ru_stime, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6)
"""


def run(*arguments):
    """The command's answer, its CPU seconds and its peak megabytes."""
    printed = subprocess.check_output([sys.executable, "-c", MEASURE, QUEENS, *map(str, arguments)], text=True)
    answer, usage = printed.splitlines()
    return json.loads(answer), *map(float, usage.split())


def time_completion(label, given, file):
    file.write_text(" ".join("_" if y is None else str(y) for y in given))
    rows, seconds, megabytes = run("complete", file)
    lines = ({y + slope * x for x, y in enumerate(rows)} for slope in (-1, 1))
    assert set(rows) == set(range(N)) and all(len(each) == N for each in lines)
    assert all(y in (None, row) for y, row in zip(given, rows))
    print(f"{label:<48}{seconds:>6.2f} s{megabytes:>5.0f} MB", flush=True)
    return rows


def time_count(n):
    def count(text):
        return run("count", "--board", text, "--threads", 1)[:2]

    def rock_at(x, y):
        return "/".join("".join("#" if (i, j) == (x, y) else "." for i in range(n)) for j in reversed(range(n)))

    total, empty = count(f"n={n}")
    for x, y in ((0, 0), (n // 2 - 1, n // 2 + 2)):
        with_queen, queen = count(f"n={n} {chr(ord('a') + x)}{y + 1}")
        without, rock = count(rock_at(x, y))
        assert with_queen + without == total
        print(f"n = {n}, empty {empty:.2f} s; on ({x}, {y}) a queen {queen / empty:.1f}×, a rock {rock / empty:.1f}×", flush=True)


def main():
    chance = random.Random(1)
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "board.txt"
        repaired = time_completion("none given", [None] * N, file)
        for name, rows in (("a random solution", repaired), ("a construction", run("construct", N)[0])):
            for share in (50, 99):
                scattered = [y if chance.randrange(100) < share else None for y in rows]
                time_completion(f"{share}% of {name}, scattered", scattered, file)
                left = [y if x < N * share // 100 else None for x, y in enumerate(rows)]
                time_completion(f"{share}% of {name}, on the left", left, file)
    for n in range(15, LARGEST + 1):
        time_count(n)


if __name__ == "__main__":
    main()
