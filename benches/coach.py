#!/usr/bin/env python3
"""Coaches recorded plays with `drillsmith run`, and times its replanning beside Fast Downward.

    benches/coach.py FOLDER

FOLDER holds domain.pddl, whose effects are plain lists, problem.pddl, and plays/*.txt with one
action a line. A refused action is forced with `set`. From each state on the way the hints are
followed to their end, and Fast Downward must agree where a play is first said to be lost.

For the times, each change is sent as a `set`, which always replans. They are wall times from
request to reply. Needs `pip install up-fast-downward` and `cargo build --release`.
"""

import argparse
import json
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from typing import Any

from planning import DRILLSMITH, Word, packaged

Json = dict[str, Any]
TUTORIAL = Path(__file__).parent.parent / "examples/tutorial"
# Fast Downward's exit codes for a problem that it has proved to have no plan.
UNSOLVABLE = (10, 11)


class Coach:
    def __init__(self, engine: subprocess.Popen[str]) -> None:
        self.engine = engine
        self.seconds = 0.0

    def send(self, request: Json) -> Json:
        assert self.engine.stdin and self.engine.stdout
        start = time.perf_counter()
        print(json.dumps(request), file=self.engine.stdin, flush=True)
        line = self.engine.stdout.readline()
        self.seconds = time.perf_counter() - start
        reply: Json = json.loads(line)
        return reply

    def follow_hints(self) -> str:
        while hint := (reply := self.send({"hint": True}))["hint"]:
            assert self.send(hint)["ok"], hint
        return "reach the goal" if reply["done"] else "lost" if reply["lost"] else "unclear"


@contextmanager
def coach(folder: Path) -> Iterator[Coach]:
    command: list[Word] = [DRILLSMITH, "run", folder / "domain.pddl", folder / "problem.pddl"]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, encoding="utf-8") as engine:
        started = Coach(engine)
        started.send({"wait": 0})
        yield started


def parsed(text: str) -> Any:
    stack: list[list[Any]] = [[]]
    for word in re.findall(r"[()]|[^\s()]+", re.sub(";.*", "", text.lower())):
        if word == "(":
            stack.append([])
        else:
            item = stack.pop() if word == ")" else word
            stack[-1].append(item)
    return stack[0][0]


def spelt(tree: Any, names: dict[str, str]) -> str:
    if isinstance(tree, str):
        return names.get(tree, tree)
    return f"({' '.join(spelt(part, names) for part in tree)})"


class World:
    """The state, kept apart from drillsmith's."""

    def __init__(self, folder: Path) -> None:
        domain = parsed((folder / "domain.pddl").read_text())
        self.actions = {part[1]: part for part in domain if part[0] == ":action"}
        self.problem = parsed((folder / "problem.pddl").read_text())
        init = next(part for part in self.problem if part[0] == ":init")
        self.facts = {spelt(fact, {}) for fact in init[1:]}

    def apply(self, step: str) -> list[str]:
        """Returns what has changed."""
        name, *args = parsed(step)
        keys = dict(zip(self.actions[name][::2], self.actions[name][1::2]))
        names = dict(zip((word for word in keys[":parameters"] if word[0] == "?"), args))
        effects = keys[":effect"][1:] if keys[":effect"][0] == "and" else [keys[":effect"]]
        before = self.facts
        self.facts = before - {spelt(atom[1], names) for atom in effects if atom[0] == "not"}
        self.facts |= {spelt(atom, names) for atom in effects if atom[0] != "not"}
        return sorted(self.facts - before) + sorted(f"(not {fact})" for fact in before - self.facts)

    def as_problem(self) -> str:
        init = [":init", *sorted(self.facts)]
        return spelt([init if part[0] == ":init" else part for part in self.problem], {})


def fast_downward(domain: Path, problem: str) -> tuple[int, float]:
    driver = packaged("up-fast-downward", "up_fast_downward/downward/fast-downward.py")
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / "problem").write_text(problem)
        command: list[Word] = [sys.executable, driver, "--alias", "lama-first", domain, "problem"]
        start = time.perf_counter()
        status = subprocess.run(command, cwd=folder, capture_output=True, check=False).returncode
        return status, time.perf_counter() - start


def play(folder: Path, steps: list[str], counts: Counter[str]) -> list[list[str]]:
    """Returns the changes that it made."""
    world, changes, was_lost = World(folder), [], False
    with coach(folder) as game:
        for step in steps:
            reply = game.send({"do": step})
            is_forbidden = reply.get("verdict") == "refused"
            change = world.apply(step) if reply["ok"] or is_forbidden else []
            if not reply["ok"]:
                counts[f"refused: {reply['error']}"] += 1
                assert game.send({"set": change})["ok"]
            reply = game.send({"hint": True})
            assert reply["hint"] or reply["lost"] or reply["done"], step
            if reply["lost"] and not was_lost:
                status, _ = fast_downward(folder / "domain.pddl", world.as_problem())
                assert status in UNSOLVABLE, f"Fast Downward ends with {status} after {step}"
                counts["losses that Fast Downward confirms"] += 1
            was_lost = reply["lost"]
            changes += [change] if change else []
            counts["actions"] += 1
    return changes


def from_every_state(folder: Path, changes: list[list[str]], counts: Counter[str]) -> None:
    for length in range(len(changes) + 1):
        with coach(folder) as game:
            last = {
                atom.removeprefix("(not ").rstrip(")"): atom for c in changes[:length] for atom in c
            }
            assert game.send({"set": list(last.values())})["ok"]
            counts[f"states from which the hints end in: {game.follow_hints()}"] += 1


def replanning(folder: Path, changes: list[list[str]]) -> Iterator[float]:
    with coach(folder) as game:
        for change in changes:
            assert game.send({"set": change})["ok"]
            yield game.seconds


def tutorial(count: int) -> Iterator[float]:
    """Puts the player down anywhere, at the start, when the whole way is still to plan."""
    text = (TUTORIAL / "problem.pddl").read_text()
    places = sorted(set(re.findall(r"\bw\d+-\d+", text)))
    dice, way = random.Random(1), re.findall(r"\(at (\S+)\)", text)
    while len(way) <= count:
        way.append(dice.choice([place for place in places if place != way[-1]]))
    return replanning(TUTORIAL, [[f"(not (at {a}))", f"(at {b})"] for a, b in pairwise(way)])


def summary(name: str, times: list[float]) -> float:
    slow, mean = statistics.quantiles(times, n=100)[-1], statistics.mean(times)
    print(f"{name}: {len(times)} replans; in ms,", end=" ")
    print(f"mean {mean * 1e3:.2f}, 99th percentile {slow * 1e3:.2f}, most {max(times) * 1e3:.2f}")
    return slow


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder.resolve()
    counts: Counter[str] = Counter()
    times: list[float] = []
    for path in sorted(folder.glob("plays/*.txt")):
        changes = play(folder, re.findall(r"\(.*\)", path.read_text()), counts)
        from_every_state(folder, changes, counts)
        times += replanning(folder, changes)
    for what, count in sorted(counts.items()):
        print(f"{count:6}  {what}")
    problem = (folder / "problem.pddl").read_text()
    peer = statistics.median(fast_downward(folder / "domain.pddl", problem)[1] for _ in range(5))
    slow = summary(folder.name, times)
    print(f"lama-first takes {peer * 1e3:.0f} ms, or {peer / slow:.0f} times that percentile")
    summary("tutorial", list(tutorial(1000)))


if __name__ == "__main__":
    main()
