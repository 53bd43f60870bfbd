"""Hive's JDBC driver, under SQLLine, against `udfkit serve`.

SQLLine cannot show a log, so the driver's `getQueryLog` is checked in the cli module's ServeTest.
"""

import os
import signal
import subprocess
import tempfile
import unittest
from pathlib import Path

import pexpect

from processes import PASSWORD, QUICK_JVM, Server, classpath, jdk_tool, serve
from workload import ENDLESS, MILLION, examples, registration


class SqlLine:
    transport: str
    server: Server

    @classmethod
    def setUpClass(cls) -> None:
        cls.server = cls.enterClassContext(serve(cls.transport))
        cls.home = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))

    def command(self, password: str = PASSWORD) -> list[str]:
        java = [jdk_tool("java"), *QUICK_JVM, f"-Duser.home={self.home}", "-cp", classpath("sqlline")]
        login = ["-d", "org.apache.hive.jdbc.HiveDriver", "-u", self.server.url, "-n", "anyone", "-p", password]
        return [*java, "sqlline.SqlLine", *login, "--outputformat=tsv", "--showHeader=false", "--incremental=true"]

    def sqlline(self, *lines: str, password: str = PASSWORD) -> subprocess.CompletedProcess[str]:
        script = self.home / "script.sql"
        script.write_text("".join(line + ("\n" if line.startswith("!") else ";\n") for line in lines), "utf-8")
        command = [*self.command(password), "--silent=true", "-f", str(script)]
        return subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8")

    def rows(self, *lines: str) -> list[str]:
        run = self.sqlline(*lines)
        self.assertEqual(run.returncode, 0, run.stderr)
        return run.stdout.splitlines()

    def test_refuses_a_wrong_password(self) -> None:
        run = self.sqlline("SELECT 'got in'", password="wrong")
        self.assertRegex(run.stderr, "password is wrong|401")
        self.assertNotIn('"got in"', run.stdout)

    def test_lists_tables_and_columns(self) -> None:
        rows = "\n".join(self.rows("CREATE TABLE listed (pay DECIMAL(7,2))", "!tables", "!columns listed"))
        self.assertIn('"default"\t"listed"\t"TABLE"', rows)
        self.assertIn('"listed"\t"pay"\t"3"', rows)

    def test_adds_a_jar_and_calls_its_functions(self) -> None:
        rows = self.rows(*registration(), *(sql for sql, _ in examples()))
        self.assertEqual(rows, ['"' + expected.replace('"', '""') + '"' for _, expected in examples()])

    def test_pages_through_a_million_rows(self) -> None:
        self.assertTrue(self.rows(MILLION) == [f'"{n}"' for n in range(1_000_000)])

    def test_cancels_on_ctrl_c(self) -> None:
        program, *arguments = self.command()
        terminal = pexpect.spawn(program, arguments, timeout=120, encoding="utf-8", env=os.environ | {"TERM": "dumb"})
        self.addCleanup(terminal.terminate, force=True)
        terminal.expect("0: jdbc:hive2")
        terminal.sendline(ENDLESS + ";")
        # Nothing shows when SQLLine has sent the statement, and a signal before then is lost.
        for _ in range(20):
            if terminal.expect([pexpect.TIMEOUT, "(?i)cancel"], timeout=3):
                break
            terminal.kill(signal.SIGINT)
        else:
            self.fail("The statement was not cancelled")
        terminal.sendline("SELECT concat('still', ' here');")
        terminal.expect("still here")


class SqlLineOnBinary(SqlLine, unittest.TestCase):
    transport = "binary"


class SqlLineOnHttp(SqlLine, unittest.TestCase):
    transport = "http"
