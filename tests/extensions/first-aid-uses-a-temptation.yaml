# expect: only there to tempt
include: first-aid
actions:
  butter_the_burn: {needs: grease}
