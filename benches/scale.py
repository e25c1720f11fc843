#!/usr/bin/env python3
"""Loads and derives generated ontologies, and has clingo derive the same in the same run.

    pip install clingo && cargo build --release --bins --examples && benches/scale.py [--ontology FOLDER]

`--ontology` takes the folder `bddl/generated_data` of the `bddl` package, which holds BEHAVIOR-1K's
household ontology, and counts two queries on it.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass, field
from pathlib import Path

BINARY = Path(__file__).resolve().parent.parent / "target/release/drillsmith"
SETTINGS = [f"place{n}" for n in range(4)]
RUNS = 5

# The same rules as rules/*.rs, for facts in which each kind has one parent.
ASP = """
kind(K) :- object(K).  kind(K) :- type(K).
is(K, K) :- kind(K).
is(K, A) :- parent(K, P), is(P, A).
service_is(S, S) :- service(S).
service_is(S, A) :- service_parent(S, P), service_is(P, A).
states(K, S) :- offer(_, K, S).
has(K, O, S) :- offer(O, K, S).
has(K, O, S) :- has(P, O, S), parent(K, P), not states(K, S).
offers(K, A) :- has(K, _, S), service_is(S, A).
says(K, W) :- stated_fit(K, W, _).
heard(K, W, F) :- stated_fit(K, W, F).
heard(K, W, F) :- heard(P, W, F), parent(K, P), not says(K, W).
fit(K, W, F) :- heard(K, W, F).
fit(K, W, neutral) :- kind(K), setting(W), not heard(K, W, _).
held(O, W) :- has(K, O, _), object(K), setting(W), not fit(K, W, never).
met(O, W, 0) :- held(O, W).
awaits(S, W, O, N) :- met(O, W, N), need(O, N, S).
met(O, W, N + 1) :- awaits(S, W, O, N), establishable(S, W).
viable(O, W) :- met(O, W, N), needs(O, N).
given(S, W) :- viable(O, W), offer(O, _, S).
establishable(A, W) :- given(S, W), service_is(S, A).
"""
QUERIES = {"is": "A, B", "offers": "K, S", "fit": "K, W, F", "establishable": "S, W"}

CLINGO = """
import clingo, json, sys, time
control = clingo.Control(["--warn=none"])
control.load(sys.argv[1])
start = time.perf_counter()
control.ground([("base", [])])
seconds = time.perf_counter() - start
atoms = control.symbolic_atoms.by_signature
counts = {name: sum(1 for _ in atoms(name, arity)) for name, arity in json.loads(sys.argv[2])}
print(json.dumps([seconds, counts]))
"""


@dataclass
class Ontology:
    """One domain, as YAML lines by section and as facts for clingo."""

    yaml: dict[str, list[str]] = field(default_factory=dict)
    facts: list[str] = field(default_factory=lambda: [f"setting({w})." for w in SETTINGS])

    def service(self, name: str, parent: str | None) -> None:
        body = f" {{is: {parent}}}" if parent else ""
        self.yaml.setdefault("services", []).append(f"  {name}:{body}")
        self.facts.append(f"service({name}).")
        if parent:
            self.facts.append(f"service_parent({name}, {parent}).")

    def kind(
        self,
        sort: str,
        name: str,
        parent: str | None,
        offers: dict[str, list[str]],
        fits: dict[str, str],
    ) -> None:
        keys = [f"is: {parent}"] if parent else []
        keys += [f"{fit}_in: {place}" for fit, place in fits.items()]
        written = [
            f"{{service: {service}, needs: [{', '.join(needs)}]}}" if needs else service
            for service, needs in offers.items()
        ]
        keys.append(f"offers: [{', '.join(written)}]")
        self.yaml.setdefault(f"{sort}s", []).append(f"  {name}: {{{', '.join(keys)}}}")
        self.facts += [f"{sort}({name})."] + ([f"parent({name}, {parent})."] if parent else [])
        self.facts += [f"stated_fit({name}, {place}, {fit})." for fit, place in fits.items()]
        for service, needs in offers.items():
            offer = f"{name}_{service}"
            self.facts += [f"offer({offer}, {name}, {service}).", f"needs({offer}, {len(needs)})."]
            self.facts += [f"need({offer}, {n}, {need})." for n, need in enumerate(needs)]

    def write(self, path: Path) -> Path:
        sections = [f"{key}:\n" + "\n".join(lines) for key, lines in self.yaml.items()]
        path.write_text("\n".join([f"settings: [{', '.join(SETTINGS)}]", *sections, ""]))
        path.with_suffix(".lp").write_text("\n".join(self.facts) + ASP)
        return path


def generated(objects: int) -> Ontology:
    """Six levels of types above the objects at any size, so that rows grow in step with it."""
    dice, ontology = random.Random(objects), Ontology()
    services = [f"s{n}" for n in range(objects // 20)]
    for n, service in enumerate(services):
        ontology.service(
            service, dice.choice(services[: len(services) // 5]) if n * 5 >= len(services) else None
        )

    def add(sort: str, name: str, parents: list[str]) -> str:
        needs = dice.sample(services, dice.choice([0, 0, 1, 2]))
        offers = {dice.choice(services): needs} if dice.random() < 0.6 else {}
        fit = dice.choice(["expected", "surprising", "never"])
        fits = {fit: dice.choice(SETTINGS)} if dice.random() < 0.4 else {}
        ontology.kind(sort, name, dice.choice(parents) if parents else None, offers, fits)
        return name

    layer: list[str] = []
    for depth in range(6):
        layer = [add("type", f"t{depth}_{n}", layer) for n in range(objects * 2**depth // 640)]
    for n in range(objects):
        add("object", f"o{n}", layer)
    return ontology


def chain(depth: int) -> Ontology:
    ontology = Ontology()
    for n in range(depth):
        ontology.service(f"s{n}", None)
        ontology.kind("object", f"o{n}", None, {f"s{n}": [f"s{n - 1}"] if n else []}, {})
    return ontology


def measure(*command: str | Path) -> tuple[float, float, str]:
    """The seconds and peak megabytes of the fastest of a few runs, and the output."""
    runs = []
    for _ in range(RUNS):
        start = time.perf_counter()
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as child:
            assert child.stdout
            output = child.stdout.read()
            _, status, usage = os.wait4(child.pid, 0)
        if status:
            sys.exit(f"{command} failed")
        runs.append((time.perf_counter() - start, usage.ru_maxrss / 1024, output))
    return min(runs)


def derive(domain: Path) -> tuple[float, float, float, dict[str, int]]:
    """Seconds in all, seconds after reading, megabytes and the counts of all four relations."""
    queries = [f"{name}({args})" for name, args in QUERIES.items()]
    whole, memory, output = measure(BINARY.parent / "examples/derive", domain, *queries)
    deriving, *counts = output.split()
    return whole, float(deriving), memory, dict(zip(QUERIES, map(int, counts), strict=True))


def behavior(folder: Path, scratch: Path) -> None:
    def name(synset: str) -> str:
        return "k_" + "".join(c if c.isalnum() else f"_{ord(c)}_" for c in synset)

    parents: dict[str, set[str]] = {}
    nodes = [json.loads((folder / "output_hierarchy.json").read_text())]
    for node in nodes:
        parents.setdefault(node["name"], set())
        for child in node.get("children", []):
            parents.setdefault(child["name"], set()).add(node["name"])
            nodes.append(child)
    properties = json.loads((folder / "propagated_annots_canonical.json").read_text())
    inner = {parent for above in parents.values() for parent in above}
    domain: dict[str, dict[str, object]] = {"types": {name(k): {} for k in inner}, "objects": {}}
    for kind, above in parents.items():
        offers = [] if kind in inner else sorted(properties.get(kind, []))
        domain["types" if kind in inner else "objects"][name(kind)] = {
            "is": list(map(name, above)),
            "offers": offers,
        }
    domain["services"] = {service: {} for of_kind in properties.values() for service in of_kind}
    path = scratch / "behavior.yaml"
    path.write_text(json.dumps(domain, indent=1))
    for query in ("is(A, B), A != B", "object(O), offers(O, heatSource)"):
        print(f"{query}: {measure(BINARY, 'query', path, query, '--format=count')[2].strip()} rows")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ontology", type=Path)
    ontology = parser.parse_args().ontology
    with tempfile.TemporaryDirectory() as folder:
        # A child starts with its parent's peak memory, so the large files are written by others.
        cases = {
            "10,000 objects": (generated, 10_000),
            "100,000 objects": (generated, 100_000),
            "5,000-deep chain": (chain, 5_000),
        }
        figures = []
        for title, (make, size) in cases.items():
            path = Path(folder) / f"{size}.yaml"
            if os.fork() == 0:
                make(size).write(path)
                os._exit(0)
            os.wait()
            whole, deriving, memory, counts = derive(path)
            signatures = json.dumps([(name, args.count(",") + 1) for name, args in QUERIES.items()])
            peer = subprocess.run(
                [sys.executable, "-c", CLINGO, path.with_suffix(".lp"), signatures],
                capture_output=True,
                check=True,
            )
            seconds, theirs = json.loads(peer.stdout)
            if counts != theirs:
                sys.exit(f"{title}: the counts differ: {counts} against clingo's {theirs}")
            print(
                f"{title}: {sum(counts.values()):,} rows; {whole:.3f} s in all, {memory:.0f} MB; deriving {deriving:.3f} s, clingo {seconds:.2f} s ({deriving / seconds:.3f})"
            )
            figures.append((whole, memory))
        if ontology:
            behavior(ontology, Path(folder))
    small, large, deep = figures
    print(
        f"ten times the size: {large[0] / small[0]:.1f} times the time, {large[1] / small[1]:.1f} times the memory"
    )
    print(f"the chain against 10,000 objects: {deep[0] / small[0]:.2f} times the time")


if __name__ == "__main__":
    main()
