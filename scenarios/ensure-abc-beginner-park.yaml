domain: first-aid
task: ensure_abc
level: beginner
setting: park
seed: 5
