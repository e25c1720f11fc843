# expect: bath_mat is fluffy
include: first-aid
objects:
  bath_mat: {is: fluffy, offers: burn_cover, expected_in: home}
