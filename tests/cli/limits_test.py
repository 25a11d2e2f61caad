"""Each limit in docs/command.md, at its edge and far beyond it, under caps on memory and CPU time."""

import json
import unittest

from support import BAD_INPUT, NO, YES, CommandTest, is_solution, start

HUGE = (10**9, 10**30)


def empty_grid(n):
    return ("." * n + "\n") * n


class Limits(CommandTest):
    def refuses_quickly(self, limit, *arguments, megabytes=100, **options):
        self.fails(BAD_INPUT, limit, *arguments, megabytes=megabytes, seconds=10, **options)

    def refuses_sizes(self, limit, command, first_too_large, *more):
        self.refuses_quickly(limit, command, first_too_large, *more)
        self.refuses_quickly(limit, command, HUGE[0], *more)
        self.refuses_quickly("too large", command, HUGE[1], *more)

    def test_ten_million_are_built_and_checked_through_a_pipe_in_200_mb_each(self):
        with start("construct", 10_000_000, megabytes=200) as builder:
            self.assertIn("10,000,000 queens", self.answer("check", "-", stdin=builder.stdout, megabytes=200))
        self.assertEqual(builder.returncode, YES)

    def test_longer_lists(self):
        self.refuses_sizes("10,000,000", "construct", 10_000_001)
        self.refuses_quickly("10,000,000", "check", "-", feed="0" + "," * 10_000_000, megabytes=200)
        self.refuses_quickly("10,000,000", "check", "n=2000000000")

    def test_pairs_and_table_columns(self):
        report = self.json(NO, "check", "-", feed="0 " * 200_000, megabytes=100)
        self.assertEqual(report["pair_count"], 200_000 * 199_999 // 2)
        self.assertEqual((len(report["pairs"]), report["table"]), (10_000, None))
        self.assertEqual(len(self.json(NO, "check", "0 " * 150, "--all")["pairs"]), 150 * 149 // 2)
        for n, more, shown in ((1000, [], True), (1001, [], False), (1001, ["--all"], True)):
            self.assertEqual("Subtracted" in self.answer("check", self.answer("construct", n), *more), shown)

    def test_grids(self):
        self.answer("check", "-", feed=self.answer("construct", 1000, "--grid"), megabytes=100)
        self.refuses_sizes("1,000", "construct", 1001, "--grid")
        self.refuses_quickly("1,000 × 1,000", "check", "-", feed=empty_grid(1001))
        self.refuses_quickly("1,000 × 1,000", "check", "-", feed="#" * 20_000_000)

    def test_searched_boards(self):
        rows = json.loads(self.answer("complete", "-", feed=empty_grid(64), megabytes=100))
        self.assertTrue(len(rows) == 64 and is_solution(rows))
        self.answer("hint", "--n", 64, "bl64", megabytes=100)
        self.assertEqual(self.answer("count", "--board", str(rows), "--threads", 1), "1\n")
        self.refuses_quickly("10,000,000", "complete", "n=10000001")
        self.refuses_quickly("1,000", "complete", "n=1001", "--grid")
        for command in (["hint"], ["count", "--board"]):
            self.refuses_quickly("64 × 64", *command, "-", feed=empty_grid(65))
            self.refuses_quickly("64 × 64", *command, "-", feed="0 " * 400_000)
            self.refuses_quickly("64 × 64", *command, "a1", "--n", HUGE[0])

    def test_bytes_of_text(self):
        self.answer("hint", "-", feed="Q" + " " * 999_999, megabytes=100)
        self.refuses_quickly("1,000,000 bytes", "hint", self.scratch_file(b"Q" + b" " * 1_000_000))
        sparse = self.scratch_file()
        with sparse.open("wb") as file:
            file.truncate(10**10)
        self.refuses_quickly("160,000,000 bytes", "check", sparse)
        # Input that never ends.
        self.refuses_quickly("1,000,000 bytes", "hint", "/dev/zero")
        self.refuses_quickly("160,000,000 bytes", "check", "/dev/zero", megabytes=200)

    def test_list(self):
        self.assertTrue(is_solution(json.loads(self.answer("list", 32, "--limit", 1, megabytes=100))))
        self.refuses_sizes("32", "list", 33)

    def test_count(self):
        self.refuses_sizes("23", "count", 24)
        self.refuses_quickly("23", "count", "--board", "n=64")
        self.assertEqual(self.answer("count", 8, "--part", "1000000/1000000", "--threads", 1), "0\n")
        self.refuses_quickly("1,000,000", "count", 8, "--part", "1/1000001")
        self.refuses_quickly("1,000,000", "count", 8, "--part", f"1/{HUGE[1]}")
        self.refuses_quickly("--threads", "count", 8, "--threads", HUGE[0])
        self.refuses_quickly("too long", "count", 8, "--checkpoint", self.scratch_file(b"0" * 20_000_000))

    def test_puzzle(self):
        self.assertEqual(len(self.answer("puzzle", 16, "--seed", 2**64 - 1, megabytes=100).split()), 16)
        self.assertEqual(len(self.answer("puzzle", 4, "--seed", 0, megabytes=100).split()), 4)
        self.refuses_quickly("16", "puzzle", 3)
        self.refuses_sizes("16", "puzzle", 17)
        self.refuses_quickly("too large", "puzzle", 8, "--seed", 2**64)


if __name__ == "__main__":
    unittest.main()
