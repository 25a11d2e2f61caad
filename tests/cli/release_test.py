"""What scripts written against earlier releases rely on. tests/release holds those releases' own answers."""

import json
import re
import unittest
from pathlib import Path

from support import BAD_INPUT, YES, CommandTest, is_solution

RELEASE = Path("tests/release")

# Members whose value may improve, as long as its type stays.
FREE = {"message", "note", "nodes", "at_least"}


def lines_of(name):
    """Of every release's file of this name."""
    return [line for path in sorted(RELEASE.rglob(name)) for line in path.read_text(encoding="utf-8").splitlines()]


def rows_of(text):
    """Each column's row, from a printed list or grid."""
    if text.startswith("["):
        return json.loads(text)
    grid = text.split()[::-1]
    return [[row[x] for row in grid].index("Q") for x in range(len(grid))]


class Answers(CommandTest):
    def assert_keeps(self, now, then):
        """Objects may gain members, at any depth."""
        self.assertIs(type(now), type(then))
        if isinstance(then, dict):
            for key, value in then.items():
                self.assertIn(key, now)
                if key in FREE:
                    self.assertIs(type(now[key]), type(value), key)
                else:
                    self.assert_keeps(now[key], value)
        elif isinstance(then, list):
            self.assertEqual(len(now), len(then))
            for pair in zip(now, then):
                self.assert_keeps(*pair)
        else:
            self.assertEqual(now, then)

    def check_completion(self, case, text, answer):
        """Any solution will do that keeps the board's queens and avoids its rocks."""
        self.assert_keeps(answer, {key: value for key, value in case["json"].items() if key != "solution"})
        self.assertEqual(text.count("\n"), case["text"].count("\n"))
        self.assertEqual(rows_of(text), answer["solution"])
        self.assertTrue(is_solution(answer["solution"]))
        self.assertEqual(len(answer["solution"]), answer["n"])
        for x, y in case["queens"]:
            self.assertEqual(answer["solution"][x], y)
        for x, y in case["rocks"]:
            self.assertNotEqual(answer["solution"][x], y)

    def check_hint(self, case, text, answer):
        """Any words will do, and any move of the same kind that leaves a board which can be completed."""
        then = case["json"]
        chosen = {"place", "lift", "next"} if then.get("rule") in (None, "search") else set()
        self.assert_keeps(answer, {key: value for key, value in then.items() if key not in chosen})
        self.assertEqual(text, answer["message"] + "\n")
        if then["status"] == "solved":
            return
        self.answer("complete", answer["next"])
        placed = len(re.findall(r"Q|\d+", answer["next"]))
        if then["status"] == "place":
            self.assertEqual([type(number) for number in answer["place"]], [int, int])
            self.assertNotIn(answer["place"], case["queens"] + case["rocks"])
            self.assertEqual(placed, len(case["queens"]) + 1)
        else:
            self.assertEqual(len(answer["lift"]), len(then["lift"]))
            self.assertEqual([square for square in answer["lift"] if square not in case["queens"]], [])
            self.assertEqual(placed, len(case["queens"]) - len(answer["lift"]))

    def test_every_recorded_command(self):
        for case in map(json.loads, lines_of("commands.jsonl")):
            arguments, status, feed = case["arguments"], case["exit"], case.get("input")
            with self.subTest(arguments):
                text, errors = self.expect(status, *arguments, feed=feed)
                answer = self.json(status, *arguments, feed=feed)
                if status == YES and arguments[0] == "complete":
                    self.check_completion(case, text, answer)
                elif status == YES and arguments[0] == "hint":
                    self.check_hint(case, text, answer)
                else:
                    self.assertEqual(text, case["text"])
                    self.assertTrue(text or errors, "a failure is explained")
                    self.assert_keeps(answer, case["json"])

    def test_a_board_in_a_file(self):
        self.answer("check", self.scratch_file("1\r\n3\r\n0\r\n2\r\n".encode("utf-16")))

    def test_options_that_need_no_command(self):
        self.assertRegex(self.answer("--version"), r"^queens \d+\.\d+\.\d+\n$")
        self.assertEqual(self.answer("-h"), self.answer("--help"))
        self.assertEqual(json.loads(self.answer("--json", "count", 6))["count"], 4)


class Puzzles(CommandTest):
    def test_seeds_and_dates_give_the_same_puzzles(self):
        for arguments, grid in (line.split("\t") for line in lines_of("puzzles.tsv")):
            with self.subTest(arguments):
                self.assertEqual(self.answer("puzzle", *arguments.split()).split(), grid.split("/"))

    def test_a_drawn_seed_and_todays_can_be_used_again(self):
        for arguments in ([8], ["--date", "today"]):
            first = self.json(YES, "puzzle", *arguments)
            again = self.json(YES, "puzzle", first["n"], "--level", first["level"], "--seed", first["seed"])
            self.assertEqual(again["board"], first["board"])


class Checkpoints(CommandTest):
    def saved(self, name):
        return (RELEASE / "checkpoints" / f"{name}.txt").read_bytes()

    def resume(self, saved, *arguments):
        return self.answer("count", *arguments, "--checkpoint", self.scratch_file(saved))

    def test_each_goes_on_to_its_total(self):
        self.assertEqual(self.resume(self.saved("finished"), 12), "14200\n")
        self.assertEqual(self.resume(self.saved("stopped"), 16), "14772512\n")
        self.assertEqual(self.resume(self.saved("stopped-unique-part"), 17, "--unique", "--part", "1/3"), "4011180\n")

    def test_that_of_a_board_gives_its_total(self):
        saved = (RELEASE / "d4479ca" / "checkpoint.txt").read_bytes()
        self.assertEqual(self.resume(saved, "--board", "n=15 a1"), "69516\n")

    def test_finished_units_are_not_counted_again(self):
        # A sum that is too high by 8 shows in the total only if the saved work is used.
        text = self.saved("stopped").split(b" check=")[0]
        text = re.sub(rb"(?<=solutions=)\d+", lambda number: b"%d" % (int(number[0]) + 8), text)
        check = 2166136261
        for byte in text:
            check = (check ^ byte) * 16777619 % 2**32
        self.assertEqual(self.resume(b"%s check=%d\n" % (text, check), 16), f"{14772512 + 8}\n")

    def test_that_of_another_count_is_refused_and_kept(self):
        path = self.scratch_file(self.saved("stopped"))
        self.expect(BAD_INPUT, "count", 12, "--checkpoint", path)
        self.assertEqual(path.read_bytes(), self.saved("stopped"))


if __name__ == "__main__":
    unittest.main(verbosity=2)
