# expect: the gas or power may still be on
include: fire-response
actions:
  stamp_out: {params: [Fire], needs: small_fire(Fire), effects: not fire(Fire)}
