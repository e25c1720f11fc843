# expect: no `rated_for` fact says what it suits
include: fire-response
objects:
  mystery_extinguisher: {is: portable_extinguisher, expected_in: office, attrs: {marking: no band}}
