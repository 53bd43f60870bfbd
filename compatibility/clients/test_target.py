"""`--target` against a stock HiveServer2 4.0.1."""

import signal
import subprocess
import tempfile
import unittest
from pathlib import Path

from processes import ROOT, UDFKIT, Server, examples_jar, stock_hiveserver2, udfkit, wait_until

EVERY_TYPE = r"""
SELECT true, 1Y, 2S, 3, 4L, cast(0.1 AS float), 1e-9D, double('NaN'), cast(1.5 AS decimal(5,2)), 0.00000001BD,
  '${who}', cast('c' AS char(3)), cast('v' AS varchar(3)), binary('bytes'), NULL, int(NULL), date '1582-10-10',
  timestamp '2024-03-10 02:30:00', interval '1-2' year to month, interval '1 2:3:4' day to second,
  array(1.0D, NULL), array(1.50BD), map(1.5D, 'a"\n'), named_struct('at', timestamp '2024-01-01 00:00:00.5')
"""


class StockHiveServer2(unittest.TestCase):
    server: Server

    @classmethod
    def setUpClass(cls) -> None:
        cls.server = cls.enterClassContext(stock_hiveserver2())

    def remote(self, *arguments: object) -> subprocess.CompletedProcess[str]:
        return udfkit(*arguments, "--target", self.server.url, TZ="America/New_York")

    def databases(self) -> str:
        return self.remote("sql", "-e", "SHOW DATABASES").stdout

    def tables_in(self, database: str) -> str:
        return self.remote("sql", "-e", f"SHOW TABLES IN {database}").stdout

    def test_passes_the_examples_sql_tests_and_leaves_no_database(self) -> None:
        tests = ROOT / "examples" / "src" / "test" / "sql"
        run = self.remote("test", "--jar", examples_jar(), tests)
        self.assertEqual(run.stdout, f"{len(list(tests.rglob('*.sql')))} passed, 0 failed\n", run.stderr)
        self.assertEqual(self.databases(), "default\n")

    def test_prints_what_the_local_engine_prints(self) -> None:
        for output in ("tsv", "json"):
            arguments = ("sql", "--format", output, "--hivevar", "who=中; x", "-e", EVERY_TYPE)
            run = self.remote(*arguments)
            self.assertEqual((run.returncode, run.stderr, run.stdout), (0, "", udfkit(*arguments).stdout))

    def test_locates_the_servers_error(self) -> None:
        run = self.remote("sql", "-e", "SELECT 1;\nSELECT\n  nope")
        self.assertEqual(run.returncode, 1)
        self.assertRegex(run.stderr, "^-e:3:3: .*nope")

    def test_says_when_the_server_cannot_read_the_jar(self) -> None:
        with tempfile.TemporaryDirectory() as empty:
            run = self.remote("sql", "--jar", examples_jar(), "--jar-uri", Path(empty).as_uri(), "-e", "SELECT 1")
        self.assertEqual(run.returncode, 1)
        self.assertRegex(run.stderr, "^The server cannot read .*--jar-uri")

    def test_an_interrupted_run_drops_its_scratch_database(self) -> None:
        test = Path(self.enterContext(tempfile.TemporaryDirectory()), "slow.sql")
        test.write_text("CREATE TABLE started (a INT);\n" + "SELECT reflect('java.lang.Thread', 'sleep', 500L);\n" * 999)
        with subprocess.Popen([UDFKIT, "test", "--target", self.server.url, test], stdout=subprocess.DEVNULL) as run:
            try:
                wait_until(lambda: "started" in self.tables_in(self.databases().split()[-1]), "the first table")
            finally:
                run.send_signal(signal.SIGTERM)
        self.assertEqual(self.databases(), "default\n")
