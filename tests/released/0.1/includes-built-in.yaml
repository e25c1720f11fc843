name: canteen
include: first-aid
objects:
  canteen_water_urn: {offers: running_water, expected_in: office, label: water urn}
extend:
  objects:
    shower: {never_in: office}
