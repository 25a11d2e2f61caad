#!/usr/bin/env python3
"""Times `construct` and `check` on ten million queens, and the marking of a run: command_bench.py [path to queens]

Shows the median of five runs. Every exit status is checked, and at the end the constructed list is tested here,
without the command's help.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

N = 10_000_000
QUEENS = sys.argv[1] if len(sys.argv) > 1 else "build/native/queens"


def measure(arguments, status, output, piped_from):
    feeder = subprocess.Popen(["cat", piped_from], stdout=subprocess.PIPE) if piped_from else None
    with open(output, "wb") as out:
        began = time.perf_counter()
        process = subprocess.Popen(
            [QUEENS, *map(str, arguments)], stdin=feeder and feeder.stdout, stdout=out, stderr=subprocess.DEVNULL
        )
        _, ending, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - began
    if feeder:
        feeder.communicate()
    if not os.WIFEXITED(ending) or os.WEXITSTATUS(ending) != status:
        sys.exit(f"{arguments} did not exit with {status}")
    unit = 1 if sys.platform == "darwin" else 1024
    return wall, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * unit / 1e6


def row(label, arguments, status=0, output=os.devnull, piped_from=None):
    runs = [measure(arguments, status, output, piped_from) for _ in range(5)]
    wall, cpu, megabytes = map(statistics.median, zip(*runs))
    return f"{label:<42}{wall:>8.2f}{cpu:>8.2f}{megabytes:>10.0f}"


def is_solution(path):
    rows, sums, differences = bytearray(N), bytearray(2 * N), bytearray(2 * N)
    cells = path.read_bytes().strip(b"[]\n").split(b",")
    for x, y in enumerate(map(int, cells)):
        rows[y] = sums[y + x] = differences[y - x + N] = 1
    return len(cells) == rows.count(1) == sums.count(1) == differences.count(1) == N


def main():
    with tempfile.TemporaryDirectory() as folder:
        solution, diagonal = Path(folder) / "solution.txt", Path(folder) / "diagonal.txt"
        run = Path(folder) / "run.txt"
        # A line at a time: a child's peak memory starts from this process's.
        with diagonal.open("w") as file:
            file.writelines(f"{x}\n" for x in range(N))
        table = [
            row("construct", ["construct", N], output=solution),
            row("construct --rule product", ["construct", N, "--rule", "product"]),
            row("check, a solution in a file", ["check", solution]),
            row("check, the same from a pipe", ["check", "-"], piped_from=solution),
            row("check, every queen on one diagonal", ["check", diagonal], status=1),
            row("list 14", ["list", 14], output=run),
            row("check --expect-all, that from a pipe", ["check", "-", "--expect-all"], piped_from=run),
        ]
        if not is_solution(solution):
            sys.exit("construct gave no solution")
    print(f"{f'n = {N:,}':<42}{'wall s':>8}{'CPU s':>8}{'peak MB':>10}", *table, sep="\n")


if __name__ == "__main__":
    main()
