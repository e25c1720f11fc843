# expect: no `burns_as` fact gives its class
include: fire-response
objects:
  futon: {is: fuel, expected_in: home, offers: unfed_fire}
