# expect: recovery position on a casualty who needs CPR
include: first-aid
extend:
  tasks:
    resuscitate:
      methods: {slip: {needs: silent_arrest(Patient), steps: [recovery_position(Patient), get_help(Patient)]}}
