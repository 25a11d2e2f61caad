"""queens count: threads, parts, checkpoints and the progress bar."""

import os
import pty
import re
import resource
import shutil
import subprocess
import time
import unittest
from fractions import Fraction
from pathlib import Path

from support import BAD_INPUT, GAVE_UP, QUEENS, SANITIZED, YES, CommandTest, start

# Work of a few seconds, to be interrupted.
LONG = ("count", 19, "--part", "1/40" if SANITIZED else "1/6", "--threads", 1)


def finished_units(checkpoint):
    ranges = re.findall(r"(\d+)-(\d+)", checkpoint.read_text())
    return sum(int(end) - int(begin) for begin, end in ranges)


class Counts(CommandTest):
    def count(self, *arguments):
        return int(self.answer("count", *arguments))

    def test_small_boards(self):
        self.assertEqual([self.count(n) for n in range(9)], [1, 1, 0, 0, 2, 10, 4, 40, 92])
        self.assertEqual([self.count(n, "--unique") for n in range(9)], [1, 1, 0, 0, 1, 2, 1, 6, 12])

    @unittest.skipIf(SANITIZED, "AddressSanitizer cannot run under a cap on addresses")
    def test_a_thread_that_cannot_start_gives_up(self):
        # Each thread's stack is as large as this limit, which the cap on memory has no room for.
        before = resource.getrlimit(resource.RLIMIT_STACK)
        self.addCleanup(resource.setrlimit, resource.RLIMIT_STACK, before)
        resource.setrlimit(resource.RLIMIT_STACK, (2**29, before[1]))
        self.assertIn("start a thread", self.json(GAVE_UP, "count", 12, megabytes=200)["message"])

    def test_prints_only_the_digits(self):
        self.assertEqual(self.expect(YES, "count", 13, "--threads", 3), ("73712\n", ""))
        self.assertEqual(self.json(YES, "count", 13, "--unique")["count"], 9233)

    def test_parts_sum_to_the_whole(self):
        for n, solutions, classes in ((1, 1, 1), (12, 14200, 1787), (13, 73712, 9233)):
            parts = [f"{k}/5" for k in range(1, 6)]
            self.assertEqual(sum(self.count(n, "--part", part) for part in parts), solutions)
            self.assertEqual(sum(self.count(n, "--part", part, "--unique") for part in parts), classes)

    def test_a_large_part_of_the_classes_is_exact_in_eighths(self):
        shares = []
        for k in range(10, 14):
            part = ("count", 19, "--part", f"{k}/100000")
            shares.append(Fraction(self.answer(*part, "--unique")))
            self.assertEqual(8 * shares[-1], int(self.answer(*part)))
        self.assertTrue(any(share.denominator > 1 for share in shares))

    @unittest.skipUnless(shutil.which("parallel"), "GNU parallel is not installed")
    def test_the_documented_example_of_gnu_parallel(self):
        example = re.search(r"^\$ (parallel .*)\n(\d+)$", Path("docs/counting.md").read_text(), re.MULTILINE)
        folder = self.scratch_file().parent
        path = f"{Path(QUEENS).resolve().parent}{os.pathsep}{os.environ['PATH']}"
        environment = dict(os.environ, PATH=path, PARALLEL_HOME=str(folder))
        out = subprocess.check_output(example[1], shell=True, cwd=folder, env=environment, stdin=subprocess.DEVNULL)
        self.assertEqual(out.decode().strip(), example[2])

    def test_boards(self):
        self.assertEqual(self.count("--board", "b4 d5"), 2)
        self.assertEqual(self.count("--board", "a1 b2"), 0)
        self.assertEqual(self.count("--board", "..../..../#.../...."), 1)
        self.assertEqual(self.count("--board", "_ " * 15), 2279184)
        self.fails(GAVE_UP, "--max-nodes", "count", "--board", "a1", "--n", 20, "--max-nodes", 100)

    def test_refusals(self):
        self.fails(BAD_INPUT, "n = 23", "count", 24, seconds=5)
        self.fails(BAD_INPUT, "1,024", "count", 8, "--threads", 1025)
        for part in ("3", "1/2/3", "a/b", "1/-2", "/"):
            self.fails(BAD_INPUT, "K/M", "count", 8, "--part", part)
        self.fails(BAD_INPUT, "from 1 to 4", "count", 8, "--part", "0/4")
        self.fails(BAD_INPUT, "from 1 to 4", "count", 8, "--part", "5/4")
        self.fails(BAD_INPUT, "1,000,000", "count", 8, "--part", "1/1000001")


class Checkpoints(CommandTest):
    def test_kills_lose_no_unit_and_count_none_twice(self):
        checkpoint = self.scratch_file()
        for kill in range(2):
            before = finished_units(checkpoint)
            with start(*LONG, "--checkpoint", checkpoint) as process:
                while process.poll() is None and finished_units(checkpoint) == before:
                    time.sleep(0.005)
                process.kill()
            self.assertGreaterEqual(finished_units(checkpoint), before + 1 - kill)
        out, err = self.expect(YES, *LONG, "--checkpoint", checkpoint)
        self.assertIn("Going on from", err)
        self.assertEqual(out, self.answer(*LONG[:-2]))

    def test_a_draft_cut_short_by_a_kill_is_ignored(self):
        checkpoint = self.scratch_file()
        draft = Path(f"{checkpoint}.partial")
        draft.write_text("queens-count 1 n=1")
        self.assertEqual(self.answer("count", 10, "--checkpoint", checkpoint), "724\n")
        self.assertFalse(draft.exists())
        self.assertIn("100% done", self.expect(YES, "count", 10, "--checkpoint", checkpoint)[1])

    def test_other_files_are_left_untouched(self):
        checkpoint = self.scratch_file()
        self.answer("count", 10, "--checkpoint", checkpoint)
        saved = checkpoint.read_text()
        for text, cause, arguments in (
            (saved, '"count 10"', [11]),
            (saved, "--unique", [10, "--unique"]),
            (saved, "--part 1/2", [10, "--part", "1/2"]),
            (saved.replace("=724", "=725"), "damaged", [10]),
            ("My thesis", "not a saved count", [10]),
        ):
            checkpoint.write_text(text)
            self.fails(BAD_INPUT, cause, "count", *arguments, "--checkpoint", checkpoint)
            self.assertEqual(checkpoint.read_text(), text)

    def test_a_place_that_cannot_be_written_is_refused_before_the_count(self):
        folder = self.scratch_file().parent
        self.fails(BAD_INPUT, "could not be written", "count", 22, "--checkpoint", folder / "no" / "file", seconds=5)
        self.fails(BAD_INPUT, "not an ordinary file", "count", 22, "--checkpoint", folder, seconds=5)

    def test_a_second_command_is_refused_while_the_first_runs(self):
        checkpoint = self.scratch_file()
        link = checkpoint.with_name("link")
        link.symlink_to(checkpoint)
        with start("count", 22, "--threads", 1, "--checkpoint", checkpoint) as first:
            try:
                while first.poll() is None and not checkpoint.read_text():
                    time.sleep(0.005)
                for name in (checkpoint, link):
                    self.fails(BAD_INPUT, "in use by another command", "count", 22, "--checkpoint", name, seconds=5)
            finally:
                first.kill()
        checkpoint.write_text("")
        self.assertEqual(self.answer("count", 8, "--checkpoint", checkpoint), "92\n")
        self.assertEqual(set(checkpoint.parent.iterdir()), {checkpoint, link})

    def test_a_link_stays_a_link(self):
        checkpoint = self.scratch_file()
        link = checkpoint.with_name("link")
        link.symlink_to(checkpoint)
        self.answer("count", 8, "--checkpoint", link)
        self.assertTrue(link.is_symlink())
        self.assertIn("solutions=92", checkpoint.read_text())


class Terminal(CommandTest):
    def test_shows_a_progress_bar(self):
        self.addCleanup(os.environ.__setitem__, "TERM", os.environ.get("TERM", "dumb"))
        os.environ["TERM"] = "xterm"
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        with start("count", 22, "--threads", 1, stderr=terminal) as process:
            os.close(terminal)
            shown = b""
            while b"left" not in shown:
                shown += os.read(screen, 200)
            process.kill()
        self.assertRegex(shown.decode(), r"\[[#-]+\] \d+\.\d%, about .* left")


if __name__ == "__main__":
    unittest.main()
