domain: first-aid
task: calm_victim
level: advanced
setting: home
seed: 12
