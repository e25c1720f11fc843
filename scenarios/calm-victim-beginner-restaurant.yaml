domain: first-aid
task: calm_victim
level: beginner
setting: restaurant
seed: 9
