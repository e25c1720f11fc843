# expect: nobody fights a big fire
include: fire-response
actions:
  be_a_hero: {params: [Fire], needs: [large_fire(Fire), not danger], effects: not fire(Fire)}
