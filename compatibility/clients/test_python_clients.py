"""PyHive and impyla against `udfkit serve`."""

import re
import subprocess
import unittest
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import datetime
from decimal import Decimal
from typing import Any

import impala.dbapi
import pyhive.hive
from TCLIService.ttypes import TOperationState

from processes import HOST, PASSWORD, Server, jdk_tool, serve, wait_until
from workload import ENDLESS, MILLION, examples, registration

servers: dict[str, Server] = {}


def setUpModule() -> None:
    for transport in ("binary", "http"):
        servers[transport] = unittest.enterModuleContext(serve(transport))


def connect_pyhive(server: Server, password: str = PASSWORD) -> Any:
    mode = {"scheme": "http", "auth": "BASIC"} if server.http else {"auth": "CUSTOM"}
    return pyhive.hive.connect(HOST, server.port, username="anyone", password=password, **mode)


def connect_impyla(server: Server, password: str = PASSWORD) -> Any:
    return impala.dbapi.connect(
        HOST,
        server.port,
        auth_mechanism="PLAIN",
        user="anyone",
        password=password,
        use_http_transport=server.http,
        http_path="cliservice",
        retries=1,
    )


class Client:
    """What both clients do alike, through Python's database API."""

    transport: str

    def setUp(self) -> None:
        self.server = servers[self.transport]
        connection = self.enterContext(closing(self.connect(self.server)))
        self.cursor = self.enterContext(closing(connection.cursor()))

    def query(self, sql: str) -> list[tuple[Any, ...]]:
        self.cursor.execute(sql)
        return self.cursor.fetchall()

    def test_refuses_a_wrong_password(self) -> None:
        with self.assertRaises(Exception) as refusal:
            self.connect(self.server, "wrong").cursor()
        # PyHive ignores the HTTP status, and then finds no Thrift message.
        self.assertRegex(f"{refusal.exception!r} {refusal.exception}", "password is wrong|401|EOFError")

    def test_lists_tables(self) -> None:
        self.cursor.execute("CREATE TABLE IF NOT EXISTS listed (id INT, name STRING)")
        self.assertIsNone(self.cursor.description)
        self.assertIn(("listed",), self.query("SHOW TABLES"))

    def test_gives_typed_values(self) -> None:
        rows = self.query("SELECT 1, 0.5D, 1.25BD, '中', true, int(NULL), unhex('ff'), timestamp '2024-01-02 03:04:05'")
        self.assertEqual(rows, [(1, 0.5, Decimal("1.25"), "中", True, None, b"\xff", datetime(2024, 1, 2, 3, 4, 5))])

    def test_adds_a_jar_and_calls_its_functions(self) -> None:
        for statement in registration():
            self.cursor.execute(statement)
        for sql, expected in examples():
            self.assertEqual(self.query(sql), [(expected,)], sql)

    def test_pages_through_a_million_rows(self) -> None:
        self.cursor.arraysize = 20_000
        self.cursor.execute(MILLION)
        seen = 0
        while page := self.cursor.fetchmany(20_000):
            self.assertTrue([row[0] for row in page] == list(range(seen, seen + len(page))))
            seen += len(page)
        self.assertEqual(seen, 1_000_000)

    def test_locates_an_error(self) -> None:
        with self.assertRaisesRegex(Exception, ":2:3: .*nope"):
            self.query("SELECT\n  nope")


class PyHive(Client):
    connect = staticmethod(connect_pyhive)

    def test_reads_logs_and_cancels(self) -> None:
        self.cursor.execute(ENDLESS, async_=True)
        wait_until(lambda: any("tasks finished" in line for line in self.cursor.fetch_logs()), "a stage in the log")
        self.cursor.cancel()
        wait_until(lambda: self.cursor.poll().operationState == TOperationState.CANCELED_STATE, "the cancel")
        self.assertEqual(self.query("SELECT 1"), [(1,)])

    def test_32_clients_get_their_own_answers_and_leave_nothing(self) -> None:
        def visit(number: int) -> None:
            with closing(connect_pyhive(self.server)) as connection:
                cursor = connection.cursor()
                cursor.execute(f"SET hivevar:me={number}")
                cursor.execute(f"CREATE TEMPORARY MACRO mine(x INT) x + {number}")
                cursor.execute("SELECT ${me}, sum(mine(n)) FROM shared")
                self.assertEqual(cursor.fetchall(), [(number, 45 + 10 * number)])
                cursor.execute(f"SELECT n, {number} FROM shared LIMIT {number % 10 + 1}")
                self.assertEqual(cursor.fetchall(), [(n, number) for n in range(number % 10 + 1)])

        def crowd() -> int:
            with ThreadPoolExecutor(32) as pool:
                list(pool.map(visit, range(32)))
            return live_bytes(self.server)

        self.cursor.execute("CREATE TABLE shared AS SELECT posexplode(split(space(9), ' ')) AS (n, blank)")
        sizes = [crowd() for _ in range(4)]
        print(f"live heap after each crowd: {[f'{size / 1e6:.1f} MB' for size in sizes]}", end=" ", flush=True)
        self.assertLess(sizes[-1] - sizes[1], 2_000_000)


class Impyla(Client):
    connect = staticmethod(connect_impyla)

    def test_reads_metadata(self) -> None:
        self.cursor.execute("CREATE TABLE IF NOT EXISTS listed (id INT, name STRING)")
        self.assertTrue(self.cursor.database_exists("default"))
        self.assertTrue(self.cursor.table_exists("listed"))
        self.assertEqual(self.cursor.get_table_schema("listed"), [("id", "INT"), ("name", "STRING")])

    def test_reads_logs_and_cancels(self) -> None:
        self.cursor.execute_async(ENDLESS)
        wait_until(lambda: "tasks finished" in self.cursor.get_log(), "a stage in the log")
        self.cursor.cancel_operation(reset_state=False)
        wait_until(lambda: self.cursor.status() == "CANCELED_STATE", "the cancel")
        self.assertEqual(self.query("SELECT 1"), [(1,)])


def live_bytes(server: Server) -> int:
    """The histogram follows a full collection, and ends with its total."""
    histogram = subprocess.check_output([jdk_tool("jcmd"), str(server.pid), "GC.class_histogram"], text=True)
    return int(re.findall(r"Total\s+\d+\s+(\d+)", histogram)[0])


class PyHiveOnBinary(PyHive, unittest.TestCase):
    transport = "binary"


class PyHiveOnHttp(PyHive, unittest.TestCase):
    transport = "http"


class ImpylaOnBinary(Impyla, unittest.TestCase):
    transport = "binary"


class ImpylaOnHttp(Impyla, unittest.TestCase):
    transport = "http"
