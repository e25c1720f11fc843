# expect: nobody calls for help in quiet_drill
include: fire-response
templates:
  quiet_drill: {steps: [size_up(Fire), raise_alarm(Fire), fight_fire(Fire)]}
