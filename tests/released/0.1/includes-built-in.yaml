name: canteen
include: first-aid
objects:
  canteen_water_urn: {is: free_flowing, expected_in: office, label: water urn}
extend:
  objects:
    shower: {never_in: office}
