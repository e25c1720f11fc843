"""The time until the language server reports a mistake in first-aid, over that of a full `check`.

Usage: python3 benches/lsp.py target/release/drillsmith

Both are timed in turns, on one copy of the domain. An edit is timed from sending the text until its
finding has been read, with the slow checks of the version before it running meanwhile.
"""

import json
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

ROUNDS = 15
TARGET = 0.1
# Long enough for the server to start its slow checks.
PAUSE_SECONDS = 0.2


class Server:
    """`drillsmith lsp` with one open file."""

    def __init__(self, command: str, file: Path) -> None:
        self.process = subprocess.Popen(
            [command, "lsp"], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        self.uri = file.as_uri()
        self.version = 0
        self.request("initialize", {"capabilities": {}})
        document = {"uri": self.uri, "languageId": "yaml", "version": 0, "text": file.read_text()}
        self.send({"method": "textDocument/didOpen", "params": {"textDocument": document}})

    def send(self, message: dict[str, Any]) -> None:
        assert self.process.stdin
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.process.stdin.flush()

    def receive(self) -> Any:
        assert self.process.stdout
        length = int(self.process.stdout.readline().split(b":")[1])
        self.process.stdout.readline()
        return json.loads(self.process.stdout.read(length))

    def request(self, method: str, params: dict[str, Any]) -> Any:
        self.send({"id": 1, "method": method, "params": params})
        while "id" not in (message := self.receive()):
            pass
        return message["result"]

    def edit(self, text: str) -> None:
        self.version += 1
        document = {"uri": self.uri, "version": self.version}
        params = {"textDocument": document, "contentChanges": [{"text": text}]}
        self.send({"method": "textDocument/didChange", "params": params})

    def wait_for(self, words: str) -> None:
        while words not in json.dumps(self.receive()):
            pass

    def close(self) -> None:
        self.process.communicate()


def time_edit(command: str, file: Path) -> tuple[float, float]:
    """The seconds until a misspelt name is reported, and those of a completion after that."""
    text = file.read_text()
    slip = text.index("needs: [") + len("needs: [")
    position = {
        "line": text.count("\n", 0, slip),
        "character": slip - text.rindex("\n", 0, slip) - 1,
    }
    server = Server(command, file)
    server.request("workspace/symbol", {"query": "no such name"})
    time.sleep(PAUSE_SECONDS)
    start = time.perf_counter()
    server.edit(f"{text[:slip]}misspelt_{text[slip:]}")
    server.wait_for("misspelt_")
    reported = time.perf_counter()
    found = server.request(
        "textDocument/completion", {"textDocument": {"uri": server.uri}, "position": position}
    )
    completed = time.perf_counter()
    assert found["items"]
    server.close()
    return reported - start, completed - reported


def time_check(command: str, domain: Path) -> float:
    start = time.perf_counter()
    subprocess.run([command, "check", domain], check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def main() -> int:
    command = sys.argv[1]
    checks, edits, completions = [], [], []
    with tempfile.TemporaryDirectory() as folder:
        domains = shutil.copytree(
            Path(__file__).parent.parent / "domains", Path(folder).resolve() / "domains"
        )
        for _ in range(ROUNDS):
            checks.append(time_check(command, domains / "first-aid"))
            edit, completion = time_edit(command, domains / "first-aid" / "burns.yaml")
            edits.append(edit)
            completions.append(completion)
    for what, times in [
        ("full check", checks),
        ("reading errors", edits),
        ("completion", completions),
    ]:
        print(f"{what:16}{statistics.median(times) * 1000:8.1f} ms")
    ratio = statistics.median(edits) / statistics.median(checks)
    print(f"{'errors / check':16}{ratio:8.3f}    (the target is at most {TARGET})")
    return int(ratio > TARGET)


if __name__ == "__main__":
    sys.exit(main())
