"""check, construct, complete and list, and what all commands share."""

import json
import re
import shlex
import signal
import subprocess
import unittest
from pathlib import Path

from support import BAD_INPUT, GAVE_UP, NO, YES, CommandTest, is_solution, start

COMMANDS = ("check", "construct", "complete", "hint", "list", "count", "puzzle")


class Check(CommandTest):
    def test_names_each_pair_and_gives_the_table(self):
        report = self.json(NO, "check", "[5, 2, 4, 6, 3, 0, 7, 1]")
        self.assertEqual(
            [(pair["first"], pair["second"], pair["same"]) for pair in report["pairs"]],
            [([0, 5], [5, 0], "sum"), ([1, 2], [6, 7], "difference")],
        )
        self.assertEqual(report["table"]["added"], [5, 3, 6, 9, 7, 5, 13, 8])
        self.assertEqual(report["table"]["subtracted"], [5, 1, 2, 3, -1, -5, 1, -6])

    def test_takes_any_placement(self):
        out, _ = self.expect(NO, "check", "a1 a3 c1")
        for phrase in ("needs 8 queens and has 3", "share column 0", "share row 0", "share a diagonal"):
            self.assertIn(phrase, out)
        self.assertIn("no attacks", self.expect(NO, "check", "1 3 0 _")[0])

    def test_says_which_base_it_took(self):
        self.assertIn("counted from 1", self.expect(YES, "check", "2 4 1 3")[1])
        self.fails(BAD_INPUT, "Line 1: row 4 is out of range", "check", "2 4 1 3", "--base", 0)


class BoardArgument(CommandTest):
    def test_text_that_an_option_parser_could_mistake(self):
        for words in (["-Q--/---Q/Q---/--Q-"], ["[1,,0,2]"], ["[1,", "3,", "0,", "2]"], [1, 3, 0, 2], ["--n", 4, "a2"]):
            self.assertEqual(self.answer("complete", *words), "[1, 3, 0, 2]\n")
        self.fails(NO, "impossible", "complete", "../..")

    def test_files_and_pipes_in_each_encoding(self):
        text = "\ufeffMy board\r\n.♛..\r\n....\r\n....\r\n....\r\n"
        for encoding in ("utf-8", "utf-16-le", "utf-16-be"):
            self.assertEqual(self.answer("complete", self.scratch_file(text.encode(encoding))), "[1, 3, 0, 2]\n")
        self.assertEqual(self.answer("complete", "-", feed=text), "[1, 3, 0, 2]\n")

    def test_what_is_no_board(self):
        self.fails(BAD_INPUT, 'There is no file "missing.txt"', "check", "missing.txt")
        self.fails(BAD_INPUT, "is a folder", "check", "tests")
        self.fails(BAD_INPUT, "no board", "check", "-", feed="")
        self.fails(BAD_INPUT, "not valid UTF-16", "check", "-", feed=b"\xff\xfe1")
        self.fails(BAD_INPUT, "Line 2: the grid is ragged", "check", self.scratch_file(b"Q..\n..\n...\n"))


class Construct(CommandTest):
    def test_each_rule(self):
        for rule, n in (("line", 25), ("even", 14), ("even1", 10), ("Even-2", 10), ("corner", 7), ("product", 20)):
            rows = json.loads(self.answer("construct", n, "--rule", rule))
            self.assertTrue(len(rows) == n and is_solution(rows), rule)
        self.assertEqual(self.answer("construct", 7, "--slope", -4, "--offset", -6), "[1, 4, 0, 3, 6, 2, 5]\n")
        self.assertEqual(self.json(YES, "construct", 35, "--block", 7)["solution"][:8], [0, 2, 4, 6, 1, 3, 5, 14])

    def test_the_smallest_sizes(self):
        self.assertEqual(self.answer("construct", 0), "[]\n")
        self.assertEqual(self.answer("construct", 1), "[0]\n")
        self.answer("check", "[]")
        for command in ("construct", "list"):
            for n in (2, 3):
                self.fails(NO, "impossible", command, n)

    def test_a_rule_that_does_not_apply_says_why(self):
        self.fails(NO, "3 divides it", "construct", 9, "--rule", "line")
        self.assertEqual(self.json(NO, "construct", 8, "--rule", "even1")["status"], "rule_fails")
        self.assertEqual(self.json(NO, "construct", 3)["status"], "impossible")
        self.fails(BAD_INPUT, "The rules are", "construct", 8, "--rule", "spiral")
        self.fails(BAD_INPUT, "--slope", "construct", 8, "--rule", "even2", "--slope", 3)


class Complete(CommandTest):
    def test_keeps_queens_and_avoids_rocks(self):
        self.assertEqual(self.answer("complete", "..../..../#.../...."), "[2, 0, 3, 1]\n")
        self.assertIn(json.loads(self.answer("complete", "b4 d5")), ([5, 3, 0, 4, 7, 1, 6, 2], [6, 3, 1, 4, 7, 0, 2, 5]))

    def test_giving_up_is_not_impossible(self):
        self.fails(NO, "impossible", "complete", "n=6 a1")
        self.fails(NO, "share a diagonal", "complete", "a1 b2")
        self.fails(GAVE_UP, "Gave up", "complete", "n=6 a1", "--max-nodes", 2)
        self.assertEqual(self.json(GAVE_UP, "complete", "n=6 a1", "--max-nodes", 2)["status"], "gave_up")


class List(CommandTest):
    def test_all_and_unique(self):
        solutions = [json.loads(line) for line in self.answer("list", 8).splitlines()]
        self.assertEqual(len({tuple(rows) for rows in solutions if is_solution(rows)}), 92)
        self.assertEqual(solutions, sorted(solutions))
        self.assertEqual(self.json(YES, "list", 8)["solutions"], solutions)
        for n, classes in ((0, 1), (1, 1), (5, 2), (8, 12), (9, 46)):
            self.assertEqual(self.json(YES, "list", n, "--unique")["count"], classes)


class EveryCommand(CommandTest):
    def test_help(self):
        overview = self.answer("--help")
        for command in COMMANDS:
            self.assertIn(command, overview)
            self.assertIn("--json", self.answer(command, "--help"))
        self.assertEqual(self.answer("help", "list"), self.answer("list", "-h"))
        self.assertRegex(self.answer("--version"), r"^queens \d+\.\d+\.\d+\n$")

    def test_mistakes_are_json_too(self):
        mistakes = [[command] for command in COMMANDS]
        mistakes += [[], ["solve"], ["list", "8.5"], ["list", -1], ["list", 8, "--fast"], ["check", b'no "file\xff\x02']]
        for words in mistakes:
            report = self.json(BAD_INPUT, *words)
            self.assertEqual(report["status"], "bad_input")
            self.assertTrue(report["message"])

    def test_numbers_are_decimal(self):
        self.assertEqual(self.json(YES, "construct", "010")["n"], 10)
        self.assertEqual(self.json(YES, "construct", "1,000")["n"], 1000)
        self.fails(BAD_INPUT, "whole number", "construct", "1,0")

    def test_a_closed_pipe_ends_it_quietly(self):
        # Python ignores SIGPIPE, and without restore_signals the command inherits that.
        for words in (["list", 20], ["construct", 1_000_000]):
            with start(*words, restore_signals=False) as process:
                process.stdout.read(10)
                process.stdout.close()
                self.assertNotIn(b"queens:", process.stderr.read())
            self.assertEqual(process.returncode, -signal.SIGPIPE)

    @unittest.skipUnless(Path("/dev/full").exists(), "there is no /dev/full")
    def test_a_full_disk_is_reported(self):
        for words in (["construct", 8], ["list", 20], ["check", "0"], ["hint", "n=5"]):
            with open("/dev/full", "wb") as full:
                self.fails(BAD_INPUT, "could not be written", *words, stdout=full)

    def test_the_manual_shows_real_output(self):
        blocks = re.findall(r"```console\n(.*?)```", Path("docs/command.md").read_text(), re.S)
        examples = re.findall(r"^\$ queens (.*)\n((?:(?!\$ ).*\n)*)", "".join(blocks), re.M)
        self.assertGreater(len(examples), 5)
        for line, shown in examples:
            with start(*shlex.split(line), stderr=subprocess.STDOUT) as process:
                self.assertEqual(process.stdout.read().decode(), shown, line)


if __name__ == "__main__":
    unittest.main()
