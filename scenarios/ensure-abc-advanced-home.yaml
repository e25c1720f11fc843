domain: first-aid
task: ensure_abc
level: advanced
setting: home
seed: 7
