"""bin/udfkit as a whole process: on a terminal, in a pipe, and from elsewhere."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

import pexpect

from processes import UDFKIT, udfkit
from workload import ENDLESS, MILLION


class Command(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def test_runs_through_a_link_in_any_folder_and_locale(self) -> None:
        (self.folder / "link").symlink_to(os.path.relpath(UDFKIT, self.folder))
        (self.folder / "名 单.csv").write_text("name,age\n李,30\n", "utf-8")
        before = set(self.folder.iterdir())
        command = ["./link", "sql", "--table", "t=名 单.csv", "-e", "SELECT concat(name, '雷') FROM t"]
        run = subprocess.run(command, cwd=self.folder, env=os.environ | {"LC_ALL": "C"}, capture_output=True)
        self.assertEqual((run.returncode, run.stderr, run.stdout), (0, b"", "李雷\n".encode()))
        self.assertEqual(set(self.folder.iterdir()), before)

    def test_the_engines_changes_to_hive_hold_under_the_class_archive(self) -> None:
        run = udfkit(
            "sql",
            "-e",
            "CREATE TEMPORARY TABLE t (a INT) PARTITIONED BY (p INT); INSERT INTO t PARTITION (p = 1) VALUES (5);"
            " SELECT a FROM t WHERE p > 0",
        )
        self.assertEqual((run.stderr, run.stdout), ("", "5\n"))

    def test_stops_quietly_when_its_reader_leaves(self) -> None:
        with subprocess.Popen([UDFKIT, "sql", "-e", MILLION], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as run:
            self.assertEqual(run.stdout.readline(), b"0\n")
            run.stdout.close()
            self.assertEqual(run.stderr.read(), b"")

    def test_the_shell_completes_cancels_and_remembers(self) -> None:
        variables = os.environ | {"TERM": "xterm", "XDG_STATE_HOME": str(self.folder)}
        shell = pexpect.spawn(str(UDFKIT), ["sql"], env=variables, encoding="utf-8", timeout=120, dimensions=(50, 300))
        self.addCleanup(shell.terminate, force=True)

        def enter(keys: str, answer: str) -> None:
            shell.expect("udfkit> ")
            shell.send(keys + "\r")
            shell.expect(answer)

        enter("create table people (surname string);", "OK in")
        enter("insert into peo\tvalues\r('李\\t');", "OK in")
        enter(ENDLESS + ";", r"Stage-\d+ map \[")
        shell.sendintr()
        shell.expect("Cancelled")
        enter("set my.password=s3cr3t;", "OK in")
        enter("select * from people;", r"\| 李\\t    \|")
        shell.expect(r"1 row in .*analyse")
        enter("quit", pexpect.EOF)
        self.assertEqual(shell.wait(), 0)
        history = (self.folder / "udfkit" / "history").read_text("utf-8")
        self.assertIn("insert into people values", history)
        self.assertNotIn("s3cr3t", history)
