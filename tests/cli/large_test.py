"""Completing large boards, and counting a board in parts."""

import json
import unittest

from support import BAD_INPUT, GAVE_UP, NO, CommandTest, is_solution


class Large(CommandTest):
    def test_complete_keeps_the_given_queens(self):
        whole = json.loads(self.answer("complete", "n=20000"))
        self.assertTrue(is_solution(whole))
        for source in (whole, json.loads(self.answer("construct", 20000))):
            for given in (10000, 19800):
                text = " ".join([*map(str, source[:given]), *"_" * (20000 - given)])
                rows = json.loads(self.answer("complete", "-", feed=text))
                self.assertTrue(rows[:given] == source[:given] and is_solution(rows))

    def test_complete_tells_impossible_from_gave_up(self):
        self.fails(NO, "share a diagonal", "complete", "0 1" + " _" * 998)
        self.fails(GAVE_UP, "Gave up", "complete", "n=1000", "--max-nodes", 100)

    def test_a_board_is_counted_in_parts_and_with_a_checkpoint(self):
        board = ("count", "--board", "n=12 a1")
        searched = int(self.answer(*board, "--max-nodes", 10**9))
        self.assertEqual(int(self.answer(*board)), searched)
        self.assertEqual(sum(int(self.answer(*board, "--part", f"{k}/3")) for k in (1, 2, 3)), searched)
        file = self.scratch_file()
        for _ in range(2):
            self.assertEqual(int(self.answer(*board, "--checkpoint", file, "--threads", 2)), searched)
        self.fails(BAD_INPUT, "another board", "count", "--board", "n=12 a2", "--checkpoint", file)
        self.fails(BAD_INPUT, "is the checkpoint of", "count", 12, "--checkpoint", file)
        self.fails(BAD_INPUT, "up to 23 × 23", "count", "--board", "n=24 a1", "--part", "1/2")


if __name__ == "__main__":
    unittest.main()
