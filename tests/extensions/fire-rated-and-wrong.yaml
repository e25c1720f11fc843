# expect: on which it is also wrong
include: fire-response
facts: ["rated_for(foam_extinguisher, live_electrics)"]
