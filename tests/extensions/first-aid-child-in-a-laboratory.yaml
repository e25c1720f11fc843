# expect: toddler is a child, and can appear in the laboratory
include: first-aid
objects:
  toddler: {is: minor, never_in: workshop}
