#> generate FILE
format: 1
setings: [home]
services: {water: , burn: {is: injury}, heat: {is: heat}}
states: [wet(Thing)]
objects:
  tap: {offers: watr, expected: home}
  Tap: {max: many}
actions:
  cool: {params: Patient, needs: [burn(Patient), not wet(Pateint), "wet(A, B)"], tell: Cool $Casualty.}
tasks:
  treat:
    methods:
      one: {difficulty: [0.9, 0.2], steps: [cool, col(P)]}
      two: {steps: [{do: cool(P), difficulty: expert}]}
templates:
  main: {steps: treat, include: nothing}
