#!/usr/bin/env python3
"""Seeded mutations of the built-in domains: does `diff` report them, and does `test` catch them?

    cargo build --release && benches/mutations.py target/release/drillsmith

Each mutation drops a step, swaps two, or removes a need, in first aid or fire response. Whether it
changes a drill is found without `diff`: both versions generate the same seeds, and the drills that
use the mutated method or action are compared, with hashes and wording left out. It exits 1 if
`diff` misses such a change. It needs PyYAML.
"""

import argparse
import json
import os
import random
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml  # type: ignore[import-untyped, unused-ignore]

DOMAINS = Path(__file__).resolve().parent.parent / "domains"
FIELDS = ["first-aid", "fire-response"]
DROP, SWAP, REMOVE = "step dropped", "steps swapped", "need removed"
# The levels at which drills are generated, until one shows a change, and the seeds at each.
LEVELS = ["0.5", "0.1", "0.9", "0.3", "0.7"]
SEEDS = "1..60"
# A comma that is not inside the brackets of an atom.
SEPARATOR = re.compile(r",(?![^(]*\))")

# A node of PyYAML's. Nodes keep scalars as they are written, which loading them would not.
Node = Any


@dataclass(frozen=True)
class Site:
    """A method or action that can be mutated."""

    file: Path
    # The keys that lead to it in that file.
    path: tuple[str, ...]

    @property
    def is_action(self) -> bool:
        return self.path[0] == "actions"

    @property
    def title(self) -> str:
        """Its name in the output of `diff`."""
        if self.is_action:
            return f"action {self.path[1]}"
        return f"method {self.path[3]} of {self.path[1]}"

    def is_used_in(self, drill: dict[str, Any]) -> bool:
        if self.is_action:
            return any(step["action"] == self.path[1] for step in drill["steps"])
        return any((task["task"], task["method"]) == self.path[1::2] for task in drill["tasks"])


@dataclass(frozen=True)
class Mutant:
    field: str
    sort: str
    site: Site
    what: str
    folder: Path


@dataclass(frozen=True)
class Outcome:
    changes_a_drill: bool
    is_reported: bool
    # What `test` made of it: caught, passed, or undecided if it reached a limit.
    tests: str


def child(node: Node, key: str) -> Node | None:
    return dict(entries(node)).get(key)


def entries(node: Node | None) -> list[tuple[str, Node]]:
    if not isinstance(node, yaml.MappingNode):
        return []
    return [(key.value, value) for key, value in node.value]


def items(node: Node | None) -> list[Node]:
    """The steps or needs under a key, each atom whole, however YAML has cut them at commas."""
    found: list[Node] = []
    text = ""
    listed = node.value if isinstance(node, yaml.SequenceNode) else [node] if node else []
    for item in listed:
        if not isinstance(item, yaml.ScalarNode):
            found.append(item)
            continue
        text += item.value
        if text.count("(") > text.count(")"):
            text += ", "
            continue
        for atom in filter(None, map(str.strip, SEPARATOR.split(text))):
            found.append(yaml.ScalarNode("tag:yaml.org,2002:str", atom, style='"'))
        text = ""
    return found


def spell(item: Node) -> str:
    if isinstance(item, yaml.ScalarNode):
        return str(item.value)
    call = child(item, "do")
    return spell(call) if call else "a group"


def compose(file: Path) -> Node:
    return yaml.compose(file.read_text(encoding="utf-8"))


def sites(field: str) -> Iterator[tuple[str, Site]]:
    """Each sort of mutation with each place where it can be made."""
    for file in sorted((DOMAINS / field).glob("*.yaml")):
        root = compose(file)
        for task, declared in entries(child(root, "tasks")):
            for name, method in entries(child(declared, "methods")):
                site = Site(file, ("tasks", task, "methods", name))
                steps = len(items(child(method, "steps")))
                needs = len(items(child(method, "needs")))
                for sort, applies in [(DROP, steps > 0), (SWAP, steps > 1), (REMOVE, needs > 0)]:
                    if applies:
                        yield sort, site
        for name, action in entries(child(root, "actions")):
            if items(child(action, "needs")) and not child(action, "by"):
                yield REMOVE, Site(file, ("actions", name))


def mutate(sort: str, site: Site, rng: random.Random) -> tuple[str, str]:
    """The text of the mutated file, and what was changed."""
    root = compose(site.file)
    body = root
    for key in site.path:
        body = child(body, key)
    key = "needs" if sort == REMOVE else "steps"
    listed = items(child(body, key))
    if sort == SWAP:
        one, other = sorted(rng.sample(range(len(listed)), 2))
        what = f"{spell(listed[one])} and {spell(listed[other])}"
        listed[one], listed[other] = listed[other], listed[one]
    else:
        what = spell(listed.pop(rng.randrange(len(listed))))
    mutated = yaml.SequenceNode("tag:yaml.org,2002:seq", listed, flow_style=False)
    body.value = [(name, mutated if name.value == key else value) for name, value in body.value]
    return str(yaml.serialize(root, allow_unicode=True, width=10_000)), what


def run(binary: Path, *arguments: str | Path, limit: float | None = None) -> tuple[int, str]:
    done = subprocess.run(
        [binary, *arguments], capture_output=True, encoding="utf-8", check=False, timeout=limit
    )
    return done.returncode, done.stdout


def mutants(binary: Path, count: int, seed: int, scratch: Path) -> list[Mutant]:
    """Different mutations that leave a domain that loads. Sorts and domains take turns."""
    rng = random.Random(seed)
    places = {field: list(sites(field)) for field in FIELDS}
    made: dict[tuple[Site, str], Mutant] = {}
    for _ in range(100 * count):
        if len(made) == count:
            break
        field = FIELDS[len(made) % 2]
        sort = [DROP, SWAP, REMOVE][len(made) % 3]
        site = rng.choice([site for possible, site in places[field] if possible == sort])
        text, what = mutate(sort, site, rng)
        if (site, text) in made:
            continue
        copy = scratch / str(len(made))
        for folder in [field, "everyday"]:
            shutil.copytree(DOMAINS / folder, copy / folder, dirs_exist_ok=True)
        (copy / field / site.file.name).write_text(text, encoding="utf-8")
        status, _ = run(binary, "list", copy / field)
        if status == 0:
            made[site, text] = Mutant(field, sort, site, what, copy / field)
    if len(made) < count:
        sys.exit(f"found only {len(made)} mutations that load")
    return list(made.values())


def shape(drill: dict[str, Any]) -> object:
    """What happens in a drill, without hashes and wording."""
    fields = {
        "objects": ["id", "object"],
        "offers": ["id", "object", "service", "roles", "story"],
        "tasks": ["id", "task", "method", "roles", "children"],
        "steps": ["id", "action", "by", "roles", "critical", "within"],
    }
    nodes = [[node.get(key) for key in keys] for at, keys in fields.items() for node in drill[at]]
    return nodes, sorted(drill["order"]), sorted(map(str, drill["links"]))


def drills(binary: Path, domain: Path, site: Site, level: str) -> list[object]:
    """The shapes of the drills that use a site, among those that train its task or action."""
    request = ["--task", site.path[1], "--level", level, "--seeds", SEEDS, "--max-nodes", "20000"]
    status, out = run(binary, "generate", domain, *request, "--format", "json", "--threads", "1")
    if status not in (0, 1, 3):
        sys.exit(f"generate failed on {domain} with status {status}")
    return [shape(drill) for drill in map(json.loads, out.splitlines()) if site.is_used_in(drill)]


def judge(binary: Path, mutant: Mutant, limit: float | None) -> Outcome:
    """Without a limit, the tests are not run."""
    original = DOMAINS / mutant.field
    changes_a_drill = any(
        drills(binary, original, mutant.site, level)
        != drills(binary, mutant.folder, mutant.site, level)
        for level in LEVELS
    )
    status, out = run(binary, "diff", original, mutant.folder, "--format", "json")
    named = [entry["name"] for entry in json.loads(out)["entries"]] if status == 1 else []
    tests = "not run"
    if limit is not None:
        try:
            status, _ = run(binary, "test", mutant.folder, limit=limit)
            tests = {0: "passed", 1: "caught", 3: "undecided"}.get(status, f"exit {status}")
        except subprocess.TimeoutExpired:
            tests = "undecided"
    return Outcome(changes_a_drill, mutant.site.title in named, tests)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=Path)
    parser.add_argument("--count", type=int, default=50, help="how many mutations")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="mutants judged at once")
    parser.add_argument(
        "--limit",
        type=float,
        default=10,
        help="seconds for `test` on one mutant, after which it is undecided; 0 leaves `test` out",
    )
    options = parser.parse_args()
    binary = options.binary.resolve()
    start = time.monotonic()

    # Tests that fail on the original would seem to catch every mutant of it.
    limits: dict[str, float | None] = dict.fromkeys(FIELDS)
    for field in FIELDS if options.limit else []:
        status, _ = run(binary, "test", DOMAINS / field)
        if status == 0:
            limits[field] = options.limit
        else:
            print(f"`test` exits {status} on {field} itself, so it is not run on its mutants")

    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(options.jobs) as pool:
        made = mutants(binary, options.count, options.seed, Path(scratch))
        outcomes = list(pool.map(lambda it: judge(binary, it, limits[it.field]), made))

    for mutant, outcome in zip(made, outcomes, strict=True):
        print(
            f"{mutant.field}: {mutant.site.title}: {mutant.sort}: {mutant.what}\n"
            f"  {'changes a drill' if outcome.changes_a_drill else 'no change seen'}; "
            f"diff: {'reported' if outcome.is_reported else 'not reported'}; "
            f"tests: {outcome.tests}"
        )
    changing = [outcome for outcome in outcomes if outcome.changes_a_drill]
    reported = sum(outcome.is_reported for outcome in changing)
    print(f"\n{len(changing)} of {len(made)} mutations were seen to change a drill")
    print(f"diff reports {reported} of those, and {sum(o.is_reported for o in outcomes)} in all")
    for sort in [DROP, SWAP, REMOVE, "all"]:
        pairs = zip(made, outcomes, strict=True)
        verdicts = Counter(outcome.tests for it, outcome in pairs if sort in (it.sort, "all"))
        print(f"tests, {sort}: " + ", ".join(f"{n} {word}" for word, n in sorted(verdicts.items())))
    print(f"{time.monotonic() - start:.0f} s")
    if reported < len(changing):
        sys.exit(f"diff missed {len(changing) - reported}")


if __name__ == "__main__":
    main()
