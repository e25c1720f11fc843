domain: first-aid
task: treat_burn
level: advanced
setting: laboratory
seed: 4
