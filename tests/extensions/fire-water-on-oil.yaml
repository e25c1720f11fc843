# expect: no water on burning oil
include: fire-response
objects:
  hose_reel: {is: [portable_extinguisher, plain_water], expected_in: workshop, attrs: {marking: a red drum}}
facts: ["rated_for(hose_reel, class_f)"]
