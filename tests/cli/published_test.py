"""The command against public data in ../shared. Without it, CTest lists this file as skipped."""

import sys
import unittest
from pathlib import Path

from support import CommandTest

SHARED = Path("../shared/data")
SKIPPED = 77


@unittest.skipUnless(SHARED.exists(), "the public data is not beside the checkout")
class Published(CommandTest):
    def test_list_matches_the_published_lists(self):
        for n in (7, 8):
            published = (SHARED / f"solutions-{n}.txt").read_text().translate(str.maketrans("()", "[]"))
            self.assertEqual(self.answer("list", n).splitlines(), published.splitlines())


if __name__ == "__main__":
    result = unittest.main(verbosity=2, exit=False).result
    sys.exit(1 if not result.wasSuccessful() else SKIPPED if result.skipped else 0)
