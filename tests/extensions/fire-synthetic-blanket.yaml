# expect: is synthetic
include: fire-response
objects:
  nylon_sleeping_bag: {is: fitting, expected_in: campsite, offers: [synthetic_cloth, heavy_cloth]}
