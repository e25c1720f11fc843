domain: first-aid
task: calm_victim
level: advanced
setting: park
seed: 11
