# expect: belongs indoors
include: fire-response
objects:
  break_glass_unit: {is: [alarm_device, indoor_fitting], expected_in: park, attrs: {sound: Break the glass}}
