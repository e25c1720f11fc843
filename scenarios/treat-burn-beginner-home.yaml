domain: first-aid
task: treat_burn
level: beginner
setting: home
seed: 2
