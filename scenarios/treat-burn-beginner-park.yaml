domain: first-aid
task: treat_burn
level: beginner
setting: park
seed: 1
