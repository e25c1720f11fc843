domain: first-aid
task: ensure_abc
level: beginner
setting: laboratory
seed: 6
