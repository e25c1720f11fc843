# expect: only adult CPR
include: first-aid
objects:
  pupil: {is: child, offers: silent_arrest}
