"""Runs the built command, which the environment variable QUEENS names."""

import json
import os
import resource
import subprocess
import tempfile
import unittest
from pathlib import Path

QUEENS = os.environ.get("QUEENS", "build/native/queens")
SANITIZED = os.environ.get("QUEENS_SANITIZED") == "1"

YES, NO, BAD_INPUT, GAVE_UP = range(4)


def start(*arguments, megabytes=1000, seconds=60, **options):
    """Starts the command with a cap on its memory and on its CPU time."""

    def cap():
        resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))
        # AddressSanitizer reserves terabytes of addresses, so there its own cap stands in, with room for its needs.
        if not SANITIZED:
            resource.setrlimit(resource.RLIMIT_AS, (megabytes * 10**6, megabytes * 10**6))

    # A sanitizer's own exit status would be 1, which means "no".
    environment = dict(
        os.environ,
        ASAN_OPTIONS=f"exitcode=99:quarantine_size_mb=8:hard_rss_limit_mb={2 * megabytes + 100}",
        UBSAN_OPTIONS="exitcode=99",
    )
    options = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
    words = [word if isinstance(word, bytes) else str(word) for word in arguments]
    return subprocess.Popen([QUEENS, *words], env=environment, preexec_fn=cap, **options)


def is_solution(rows):
    n = len(rows)
    sums = {y + x for x, y in enumerate(rows)}
    differences = {y - x for x, y in enumerate(rows)}
    return set(rows) == set(range(n)) and len(sums) == n and len(differences) == n


class CommandTest(unittest.TestCase):
    def expect(self, status, *arguments, feed=None, **options):
        """Returns what the command wrote to standard output and to standard error."""
        if feed is not None:
            options["stdin"] = subprocess.PIPE
        with start(*arguments, **options) as process:
            out, err = process.communicate(feed.encode() if isinstance(feed, str) else feed)
        err = err.decode(errors="replace")
        self.assertEqual(process.returncode, status, f"{str(arguments)[:200]}: {err}")
        return (out or b"").decode(), err

    def answer(self, *arguments, **options):
        return self.expect(YES, *arguments, **options)[0]

    def json(self, status, *arguments, **options):
        return json.loads(self.expect(status, *arguments, "--json", **options)[0])

    def fails(self, status, cause, *arguments, **options):
        out, err = self.expect(status, *arguments, **options)
        self.assertEqual(out, "")
        self.assertIn(cause, err)

    def scratch_file(self, content=b""):
        folder = tempfile.TemporaryDirectory(prefix="queens test ")
        self.addCleanup(folder.cleanup)
        path = Path(folder.name) / "my board.txt"
        path.write_bytes(content)
        return path
