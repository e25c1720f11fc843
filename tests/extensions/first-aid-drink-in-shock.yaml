# expect: slip gives food or drink
include: first-aid
extend:
  tasks:
    treat_shock:
      methods: {slip: {needs: fluid_loss(Patient), steps: [give_warm_drink(Patient), get_help(Patient)]}}
