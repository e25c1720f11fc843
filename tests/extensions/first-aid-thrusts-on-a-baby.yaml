# expect: slip gives abdominal thrusts
include: first-aid
extend:
  tasks:
    treat_choking:
      methods: {slip: {needs: choking_baby(Patient), steps: [abdominal_thrusts(Patient)]}}
