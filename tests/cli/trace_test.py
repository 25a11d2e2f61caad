"""queens trace, against plain versions of the four methods."""

import unittest

from support import BAD_INPUT, GAVE_UP, YES, CommandTest, is_solution


def attack(a, b):
    return a[1] == b[1] or abs(a[0] - b[0]) == abs(a[1] - b[1])


class Tree:
    """The steps and the work of a tree search, with sets in place of bits."""

    def __init__(self, n, method):
        self.n, self.method = n, method
        self.steps = [("start", None)]
        self.total = {"placements": 0, "tests": 0}
        self.to_first = None
        if method == "backtracking":
            self.backtrack([])
        else:
            self.look_ahead({x: list(range(n)) for x in range(n)})

    def place(self, kind, square):
        self.total["placements"] += 1
        self.steps.append((kind, square))
        if kind == "solution" and not self.to_first:
            self.to_first = dict(self.total)

    def backtrack(self, queens):
        for square in ([len(queens), y] for y in range(self.n)):
            self.total["tests"] += 1
            if any(attack(queen, square) for queen in queens):
                self.steps.append(("reject", square))
                continue
            full = len(queens) + 1 == self.n
            self.place("solution" if full else "place", square)
            if not full:
                self.backtrack([*queens, square])
            self.steps.append(("lift", square))

    def look_ahead(self, left):
        x = min(left, key=lambda x: (len(left[x]) if self.method == "fewest" else 0, x))
        for y in left[x]:
            others = {column: rows for column, rows in left.items() if column != x}
            self.total["tests"] += sum(map(len, others.values()))
            after = {c: [r for r in rows if not attack((x, y), (c, r))] for c, rows in others.items()}
            kind = "solution" if not after else "place" if all(after.values()) else "dead_end"
            self.place(kind, [x, y])
            if kind == "place":
                self.look_ahead(after)
            self.steps.append(("lift", [x, y]))


def conflicts(rows, x, y):
    return sum(attack((x, y), queen) for queen in enumerate(rows) if queen[0] != x)


class Trace(CommandTest):
    def test_tree_searches_take_the_steps_of_plain_versions(self):
        for method in ["backtracking", "forward", "fewest"]:
            for n, solutions in enumerate([1, 0, 0, 2, 10, 4, 40, 92], 1):
                with self.subTest(method=method, n=n):
                    trace, plain = self.json(YES, "trace", str(n), "--method", method), Tree(n, method)
                    self.assertEqual([(step["kind"], step.get("square")) for step in trace["steps"]], plain.steps)
                    self.assertEqual((trace["total"], trace["to_first"]), (plain.total, plain.to_first))
                    found = {tuple(step["rows"]) for step in trace["steps"] if step["kind"] == "solution"}
                    self.assertTrue(all(map(is_solution, found)))
                    self.assertEqual((trace["solutions"], len(found)), (solutions, solutions))

    def test_repair_moves_an_attacked_queen_to_the_fewest_conflicts(self):
        for n, seed in [(1, 0), (4, 1), (6, 1), (8, 2), (10, 999999)]:
            with self.subTest(n=n, seed=seed):
                trace = self.json(YES, "trace", str(n), "--method", "repair", "--seed", str(seed))
                steps = trace["steps"]
                for before, step in zip(steps, steps[1:]):
                    rows = step["rows"]
                    self.assertEqual(2 * step["pairs"], sum(conflicts(rows, x, y) for x, y in enumerate(rows)))
                    if step["kind"] == "pick":
                        self.assertGreater(conflicts(rows, *step["square"]), 0)
                    if step["kind"] == "move":
                        x, y = step["square"]
                        self.assertEqual((before["kind"], before["square"][0]), ("pick", x))
                        self.assertEqual(rows, [*before["rows"][:x], y, *before["rows"][x + 1 :]])
                        self.assertEqual(conflicts(rows, x, y), min(conflicts(rows, x, row) for row in range(n)))
                self.assertTrue(is_solution(steps[-1]["rows"]))
                starts, moves = (sum(step["kind"] == kind for step in steps) for kind in ["scatter", "move"])
                self.assertEqual(trace["total"], {"placements": n * starts + moves, "tests": n * (starts + 2 * moves)})

    def test_repair_gives_up_and_never_says_impossible(self):
        trace = self.json(GAVE_UP, "trace", "3", "--method", "repair")
        self.assertEqual((trace["status"], trace["to_first"]), ("gave_up", None))
        self.assertEqual(trace["total"]["placements"], 20 * (3 + 30))
        self.assertNotIn("impossible", str(trace))

    def test_text_has_a_line_for_each_step_and_the_totals(self):
        lines = self.answer("trace", "4").splitlines()
        steps = self.json(YES, "trace", "4")["steps"]
        self.assertEqual(lines[:-2], [f"{step['step']}\t{step['message']}" for step in steps])
        self.assertEqual(lines[-1], "In all: steps 76, solutions 2, placements 16, squares tested 60")

    def test_the_page_shows_the_same_step(self):
        for method in ["backtracking", "forward", "fewest", "repair"]:
            message = self.json(YES, "trace", "6", "--method", method)["steps"][5]["message"]
            still = self.json(YES, "figure", f"mode=explore&view=search&n=6&method={method}&step=5")
            self.assertIn(message, still["alt"])

    def test_bad_input_names_its_cause(self):
        self.fails(BAD_INPUT, "from 1 to 10", "trace", "11")
        self.fails(BAD_INPUT, "from 1 to 10", "trace", "0")
        self.fails(BAD_INPUT, "forward, fewest or repair", "trace", "4", "--method", "best")
        self.fails(BAD_INPUT, "--method repair", "trace", "4", "--seed", "2")
        self.fails(BAD_INPUT, "999,999", "trace", "4", "--method", "repair", "--seed", "1000000")


if __name__ == "__main__":
    unittest.main()
