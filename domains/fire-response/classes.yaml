# Which extinguisher goes with which fire, by the classes used in the UK. classes.dl derives
# `suits` and `dangerous` from these facts. A pair that the sources leave open is in neither.

values:
  fire_class:
    - class_a  # solids
    - class_b  # liquids
    - class_c  # gases
    - class_d  # metals
    - class_f  # cooking oil
    - live_electrics
    - clothing

relations:
  - burns_as(Fuel, Class)
  - rated_for(Tool, Class)
  - wrong_on(Tool, Class)
  - needs_air(Tool)
  - in_tight_space(Fuel)

facts:
  - burns_as(solid, class_a)
  - burns_as(flammable_liquid, class_b)
  - burns_as(gas_appliance, class_c)
  - burns_as(metal, class_d)
  - burns_as(cooking_oil, class_f)
  - burns_as(electrical_equipment, live_electrics)
  - burns_as(casualty, clothing)

  # Water, from an extinguisher or not
  - rated_for(water_extinguisher, class_a)
  - wrong_on(plain_water, class_b)
  - wrong_on(plain_water, class_f)
  - wrong_on(plain_water, live_electrics)

  - rated_for(foam_extinguisher, class_a)
  - rated_for(foam_extinguisher, class_b)
  - wrong_on(foam_extinguisher, class_f)
  - wrong_on(foam_extinguisher, live_electrics)

  - rated_for(co2_extinguisher, class_b)
  - rated_for(co2_extinguisher, live_electrics)
  - wrong_on(co2_extinguisher, class_a)
  - wrong_on(co2_extinguisher, class_f)
  - wrong_on(co2_extinguisher, clothing)
  - needs_air(co2_extinguisher)

  - rated_for(powder_extinguisher, class_a)
  - rated_for(powder_extinguisher, class_b)
  - rated_for(powder_extinguisher, class_c)
  - rated_for(powder_extinguisher, live_electrics)
  - wrong_on(powder_extinguisher, class_f)

  - rated_for(wet_chemical_extinguisher, class_f)
  - rated_for(metal_powder_extinguisher, class_d)

  - in_tight_space(shut_in_equipment)
