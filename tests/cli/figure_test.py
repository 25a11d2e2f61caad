"""queens figure, read by an XML parser that knows nothing of how it was written."""

import unittest
from xml.etree import ElementTree

from support import BAD_INPUT, YES, CommandTest

SVG = "{http://www.w3.org/2000/svg}"


class Figure(CommandTest):
    def test_each_kind_is_a_whole_svg_with_its_words(self):
        for link in [
            "[1, 3, 0, 2]",
            "https://garden.example/index.html?embed#board=1,_,_,_&names=%3Cb%3E%26%27",
            "mode=puzzle&daily=today",
            "mode=explore&view=check",
            "mode=explore&view=constructions&n=1000000",
            "mode=explore&view=solutions&n=8",
            "mode=explore&view=search&n=10",
            "mode=count&view=plot",
        ]:
            with self.subTest(link):
                still = self.json(YES, "figure", link)
                self.assertEqual(self.answer("figure", link), still["svg"] + "\n")
                root = ElementTree.fromstring(still["svg"])
                self.assertEqual(root.find(SVG + "title").text, still["title"])
                self.assertEqual(root.find(SVG + "desc").text, still["alt"])
                self.assertEqual((root.get("width"), root.get("height")), (str(still["width"]), str(still["height"])))

    def test_a_board_comes_as_words_a_file_or_a_pipe(self):
        svg = self.answer("figure", "[1, 3, 0, 2]")
        self.assertEqual(self.answer("figure", 1, 3, 0, 2), svg)
        self.assertEqual(self.answer("figure", "-", feed=".Q..\r\n...Q\r\nQ...\r\n..Q.\r\n"), svg)
        self.assertEqual(self.answer("figure", self.scratch_file("1 3 0 2".encode("utf-16"))), svg)

    def test_a_bad_link_names_its_key(self):
        self.fails(BAD_INPUT, '"board"', "figure", "board=1,2,x")
        self.assertEqual(self.json(BAD_INPUT, "figure", "mode=explore&view=solutions&n=15")["status"], "bad_input")


if __name__ == "__main__":
    unittest.main()
