# expect: does not need `suits`
include: fire-response
actions:
  spray: {params: [Fire], needs: [small_fire(Fire), extinguisher(Tool), not danger], effects: not fire(Fire)}
