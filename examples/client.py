#!/usr/bin/env python3
"""Plays a drill or a PDDL world as a game would, by doing whatever the coach hints.

examples/client.py drillsmith first-aid drill.json
examples/client.py drillsmith examples/tutorial/domain.pddl examples/tutorial/problem.pddl
"""

import json
import subprocess
import sys
from typing import Any

Json = dict[str, Any]


class Game:
    def __init__(self, drillsmith: str, *files: str) -> None:
        pipe = subprocess.PIPE
        command = [drillsmith, "run", *files]
        self.engine = subprocess.Popen(command, stdin=pipe, stdout=pipe, encoding="utf-8")

    def send(self, request: Json) -> Json:
        """Each request gets exactly one reply."""
        assert self.engine.stdin and self.engine.stdout
        print(json.dumps(request), file=self.engine.stdin, flush=True)
        reply: Json = json.loads(self.engine.stdout.readline() or sys.exit(self.engine.wait()))
        for cue in reply["cues"]:
            print(f"[{cue['type']}]", cue.get("tell", cue.get("do")))
        for sentence in reply["say"]:
            print("Coach:", sentence)
        return reply


def main() -> None:
    game = Game(*sys.argv[1:])
    while hint := game.send({"hint": True})["hint"]:
        print("Player:", json.dumps(hint))
        game.send(hint)
    print(game.send({"end": True})["debrief"]["summary"])
    game.engine.communicate()


if __name__ == "__main__":
    main()
