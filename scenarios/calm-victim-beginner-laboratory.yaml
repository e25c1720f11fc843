domain: first-aid
task: calm_victim
level: beginner
setting: laboratory
seed: 10
