"""Installs and archives this build, and uses the results from another folder."""

import os
import re
import subprocess
import tempfile
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

HERE = Path(__file__).resolve().parent
BUILD = Path(os.environ["QUEENS_BUILD"])
SITE = Path(os.environ["QUEENS_SITE"])
CMAKE = os.environ["CMAKE"]


def run(*command, cwd=None):
    done = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True, timeout=600)
    if done.returncode != 0:
        raise AssertionError(f"{command} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def files_under(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


class InScratchFolder(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory(prefix="queens package ")
        cls.addClassCleanup(scratch.cleanup)
        cls.scratch = Path(scratch.name)


class Install(InScratchFolder):
    def test_another_project_finds_the_library_after_it_is_moved(self):
        run(CMAKE, "--install", BUILD, "--prefix", self.scratch / "first")
        prefix = (self.scratch / "first").rename(self.scratch / "moved")
        for config in prefix.rglob("*.cmake"):
            self.assertNotRegex(config.read_text(), r'(INCLUDE_DIRECTORIES|LOCATION\w*) "/')
        run(CMAKE, "-S", HERE / "consumer", "-B", self.scratch / "build", f"-DCMAKE_PREFIX_PATH={prefix}")
        run(CMAKE, "--build", self.scratch / "build")
        self.assertEqual(run(self.scratch / "build/consumer"), "[1, 3, 0, 2]\n")
        self.assertEqual(run(prefix / "bin/queens", "construct", 4), "[1, 3, 0, 2]\n")

    def test_the_manual_shows_the_tested_example(self):
        manual = (HERE.parents[1] / "docs/library.md").read_text()
        self.assertIn((HERE / "consumer/main.cpp").read_text(), manual)


class Headers(InScratchFolder):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        run(CMAKE, "--install", BUILD, "--prefix", cls.scratch, "--component", "library")
        cls.folder = cls.scratch / "include/queens-garden"
        cls.headers = sorted(path.as_posix() for path in files_under(cls.folder))

    def test_each_compiles_alone(self):
        def compile_alone(header):
            run(os.environ["CXX"], "-std=c++20", "-fsyntax-only", "-I", self.folder, "-xc++", self.folder / header)

        with ThreadPoolExecutor(os.cpu_count()) as pool:
            list(pool.map(compile_alone, self.headers))

    def test_those_in_the_manual_are_there(self):
        named = re.findall(r"[\w/]+\.hpp", (HERE.parents[1] / "docs/library.md").read_text())
        self.assertTrue(named)
        for name in named:
            self.assertIn(name if "/" in name else f"queens/{name}", self.headers)

    def test_internals_are_left_out(self):
        self.assertEqual([name for name in self.headers if re.search("kernels/|scanner|free_squares", name)], [])


class Archives(InScratchFolder):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        run(os.environ["CPACK"], "--config", BUILD / "CPackConfig.cmake", "-B", cls.scratch)

    def unpack(self, component):
        (archive,) = self.scratch.glob(f"queens-garden-*-{component}*.tar.gz")
        folder = self.scratch / f"unpacked {component}"
        folder.mkdir()
        run(CMAKE, "-E", "tar", "xf", archive, cwd=folder)
        (top,) = folder.iterdir()
        return top

    def test_the_command_runs_where_it_is_unpacked(self):
        top = self.unpack("command")
        self.assertEqual(run(top / "bin/queens", "list", 4, cwd=top), "[1, 3, 0, 2]\n[2, 0, 3, 1]\n")
        for name in ("LICENSE", "LICENSE.CLI11", "command.md"):
            self.assertTrue((top / "share/doc/queens-garden" / name).is_file(), name)

    @unittest.skipUnless((SITE / "index.html").exists(), "./build-wasm.sh has not made the site")
    def test_the_site_unpacks_as_the_files_that_the_browser_tests_run(self):
        unpacked, built = files_under(self.unpack("site")), files_under(SITE)
        self.assertEqual(sorted(unpacked), sorted(built))
        self.assertEqual([name for name in built if unpacked[name] != built[name]], [])


if __name__ == "__main__":
    unittest.main(verbosity=2)
