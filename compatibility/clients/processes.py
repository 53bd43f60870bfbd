"""Starts the programs that the checks talk to."""

import os
import re
import signal
import socket
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

# A shell starts background jobs with SIGINT ignored. The clients would inherit that, and never see Ctrl-C.
signal.signal(signal.SIGINT, signal.default_int_handler)

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
UDFKIT = ROOT / "bin" / "udfkit"
HOST = "127.0.0.1"
PASSWORD = "open-sesame"
QUICK_JVM = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Dfile.encoding=UTF-8"]
OPENED_BY_HIVE = ["net", "nio", "util", "util.concurrent.atomic", "util.regex", "lang", "lang.reflect"]


@dataclass(frozen=True)
class Server:
    port: int
    http: bool
    pid: int

    @property
    def url(self) -> str:
        return f"jdbc:hive2://{HOST}:{self.port}/" + (";transportMode=http;httpPath=cliservice" if self.http else "")


def jdk_tool(name: str) -> str:
    return str(Path(os.environ["JAVA_HOME"], "bin", name)) if os.environ.get("JAVA_HOME") else name


def classpath(program: str) -> str:
    return (HERE / "target" / f"{program}.classpath").read_text()


def examples_jar() -> Path:
    return next(jar for jar in (ROOT / "examples" / "target").glob("*.jar") if not jar.name.startswith("original"))


def udfkit(*arguments: object, **variables: str) -> subprocess.CompletedProcess[str]:
    command = [str(word) for word in (UDFKIT, *arguments)]
    return subprocess.run(
        command, stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8", env=os.environ | variables, cwd=ROOT
    )


def wait_until(condition: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + 180
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"Gave up waiting for {what}")
        time.sleep(0.1)


@contextmanager
def running(command: list[str], folder: Path, ready: Callable[[str], object]) -> Iterator[tuple[int, str]]:
    """Yields the process id and the output so far, once `ready` accepts that output."""
    log = folder / "output.log"
    with log.open("w") as output, subprocess.Popen(command, cwd=folder, stdout=output, stderr=output) as process:
        try:
            wait_until(lambda: process.poll() is not None or ready(log.read_text()), command[0])
            if process.poll() is not None:
                raise RuntimeError(f"{command[0]} ended at once:\n{log.read_text()}")
            yield process.pid, log.read_text()
        finally:
            process.terminate()
            try:
                process.wait(20)
            except subprocess.TimeoutExpired:
                process.kill()


@contextmanager
def serve(transport: str) -> Iterator[Server]:
    with tempfile.TemporaryDirectory() as name:
        Path(name, "password").write_text(PASSWORD + "\n")
        command = [str(UDFKIT), "serve", "--port", "0", "--transport", transport, "--password-file", "password"]
        listening = re.compile(r"Listening on \S+:(\d+)/")
        with running(command, Path(name), listening.search) as (pid, output):
            yield Server(int(listening.findall(output)[0]), transport == "http", pid)


@contextmanager
def stock_hiveserver2() -> Iterator[Server]:
    with socket.create_server((HOST, 0)) as free:
        port = free.getsockname()[1]

    def accepts(_: str) -> bool:
        with socket.socket() as probe:
            return probe.connect_ex((HOST, port)) == 0

    with tempfile.TemporaryDirectory() as name:
        command = [
            str(Path(os.environ["JAVA17_HOME"], "bin", "java")),
            *QUICK_JVM,
            *(f"--add-opens=java.base/java.{package}=ALL-UNNAMED" for package in OPENED_BY_HIVE),
            f"-Dfolder={name}",
            "-Dhive.root.logger=console",
            f"-Djava.io.tmpdir={name}",
            f"-Dhive.server2.thrift.port={port}",
            "-cp",
            f"{HERE / 'hiveserver2'}:{classpath('hiveserver2')}",
            "org.apache.hive.service.server.HiveServer2",
        ]
        with running(command, Path(name), accepts) as (pid, _):
            yield Server(port, False, pid)
