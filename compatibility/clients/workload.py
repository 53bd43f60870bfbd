"""The SQL that every client sends."""

import json
import zipfile

from processes import examples_jar


def rows_of(first: int, second: int) -> str:
    return (
        f"(SELECT 1) one LATERAL VIEW posexplode(split(space({first - 1}), ' ')) a AS i, x"
        f" LATERAL VIEW posexplode(split(space({second - 1}), ' ')) b AS j, y"
    )


MILLION = f"SELECT i * 1000 + j FROM {rows_of(1000, 1000)}"
ENDLESS = f"SELECT count(*) FROM {rows_of(100_000, 100_000)}"


def functions() -> list[dict]:
    with zipfile.ZipFile(examples_jar()) as jar:
        return json.loads(jar.read("META-INF/udfkit/index.json"))["functions"]


def registration() -> list[str]:
    creates = [f"CREATE TEMPORARY FUNCTION {each['name']} AS '{each['className']}'" for each in functions()]
    return [f"ADD JAR {examples_jar()}", *creates]


def examples() -> list[tuple[str, str]]:
    """The documented calls of the example functions that return a string, each with that string."""
    calls = [
        (f"SELECT {example['call']}", example["result"][0])
        for function in functions()
        if function["kind"] == "SCALAR" and {each["returnType"] for each in function["signatures"]} == {"string"}
        for example in function["examples"]
        if example["result"] not in ([], ["NULL"]) and not example["call"].upper().startswith("SELECT")
    ]
    assert calls, "The examples' jar documents no call that returns a string"
    return calls
