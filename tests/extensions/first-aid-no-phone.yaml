# expect: there is no phone in cave
include: first-aid
settings: [cave]
extend:
  types: {thing: {never_in: cave}}
