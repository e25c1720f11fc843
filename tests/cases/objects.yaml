# Which object meets a need.
settings: {building: , workshop: {is: building}, field: }
services: {clamp: , ladder: , ink: , grip: , vice_grip: {is: grip}, shade: , seat: }
types:
  fixture: {expected_in: building, surprising_in: field}
objects:
  vice: {is: fixture, offers: [{service: clamp, difficulty: [0.8, 1]}, vice_grip]}
  peg: {offers: {service: clamp, difficulty: [0, 0.2]}}
  stool: {offers: {service: ladder, difficulty: [0, 0.3]}}
  steps: {offers: {service: ladder, difficulty: [0.35, 0.6]}}
  scaffold: {offers: {service: ladder, difficulty: [0.8, 1]}}
  pen: {offers: ink}
  brush: {offers: ink}
  tent: {offers: [shade, seat]}
  bench: {offers: seat, expected_in: field}
actions:
  hold: {needs: clamp}
  climb: {needs: ladder}
  mark: {needs: ink}
  squeeze: {needs: grip}
  cool_off: {needs: shade}
  sit: {needs: seat}
templates:
  # Fit outranks difficulty, and is inherited from kinds and settings.
  #> --template holding --level 0.1 --setting workshop => objects: vice
  #> --template holding --level 0.9 --setting field => objects: peg
  #> --template holding --level 0.1 --setting workshop --without fixture => objects: peg
  #> --template holding --setting field => count: 1
  holding: {steps: hold}
  # Distances tie within the tolerance.
  #> --template climbing --level 0.3 --setting field => objects: steps | stool
  #> --template climbing --level 0.3 --setting field --tolerance 0 => objects: stool
  #> --template climbing --level 0.3 --setting field --skill climb=0.9 => objects: scaffold
  #> --template climbing --level 0.3 --setting field --with scaffold => objects: scaffold
  climbing: {steps: climb}
  # A surprising object is admitted when nothing else will do, but not counted when something will.
  #> --template squeezing --setting field => objects: vice
  #> --template squeezing => count: 2
  squeezing: {steps: squeeze}
  # What is present beats what fits better, so the order of work shows.
  #> --template resting --setting field => objects: tent
  #> --template resting --setting field --task sit => objects: bench tent
  resting: {steps: [cool_off, sit]}
  # Seeds give two of the six; the walk finds the rest.
  #> --template signing --level 1 --setting field => count: 6
  signing: {steps: [climb, mark]}
