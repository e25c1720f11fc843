domain: first-aid
task: treat_burn
level: advanced
setting: restaurant
seed: 3
