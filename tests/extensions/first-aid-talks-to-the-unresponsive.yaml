# expect: slip talks to an unresponsive casualty
include: first-aid
extend:
  tasks:
    treat_unresponsive:
      methods: {slip: {needs: sudden_collapse(Patient), steps: [introduce_yourself(Patient), get_help(Patient)]}}
