#> generate FILE --template setting --setting desert
#> generate FILE --template setting --setting house --without tap
#> generate FILE --template setting --setting house --with sand
#> generate FILE --template circle
#> generate FILE --template exclusion
#> generate FILE --template crowd
#> generate FILE --template threat
#> generate FILE --template hazard
#> generate FILE --template fact
#> generate FILE --template setting --task greet
#> generate FILE --template deep --setting house --max-added 1
#> generate FILE --template deep --setting house --max-nodes 1
#> generate FILE --template setting --setting house --variant 9
settings: [desert, house]
services: {water: , seed: , plant: , awake: {excludes: asleep}, asleep: , smoke: , cough: }
states: [one, two]
relations: drinks(Who, What)
facts: drinks(sand, tap)
objects:
  tap: {offers: water, never_in: desert}
  pod: {offers: {service: seed, needs: plant}}
  pot: {offers: {service: plant, needs: seed}}
  sand:
  fire: {offers: smoke}
  guard: {agent: true, can: [doze, first, second], offers: [awake, asleep, {service: cough, needs: smoke}]}
actions:
  cool: {needs: water}
  sow: {needs: seed}
  greet: {params: Who, needs: awake(Who)}
  wake: {params: Who, needs: asleep(Who)}
  doze: {params: Who, by: Who, effects: asleep(Who)}
  soothe: {needs: [cough, not smoke]}
  serve: {needs: [awake(Who), water(What), "drinks(Who, What)"]}
  first: {by: Who, effects: one}
  second: {by: Who, needs: one, effects: two}
templates:
  setting: {steps: cool}
  circle: {steps: sow}
  exclusion: {steps: [greet(A), wake(A)]}
  crowd: {needs: A != B, steps: [greet(A), greet(B)]}
  threat: {steps: [doze(A), greet(A)]}
  hazard: {steps: soothe}
  fact: {steps: serve}
  deep: {needs: two, steps: []}
