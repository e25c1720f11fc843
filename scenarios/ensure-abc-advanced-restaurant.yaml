domain: first-aid
task: ensure_abc
level: advanced
setting: restaurant
seed: 8
