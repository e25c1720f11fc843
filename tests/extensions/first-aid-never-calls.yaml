# expect: slip never calls for help
include: first-aid
extend:
  tasks:
    treat_anaphylaxis:
      methods: {slip: {needs: allergic_reaction(Patient), steps: [inject(Patient)]}}
