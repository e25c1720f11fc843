# What can scald, corrode or shock, besides the appliances of ../everyday. Each object words its own part in the story:
#   use      what the casualty was doing with it
#   liquid   what spills from it

services:
  hot_drink:
  drink_in_reach:
  steam:
  boiling_liquid:
  chemical: {is: danger}
  corrosive_liquid: {is: chemical}
  corrosive_powder: {is: chemical}
  live_casing: {is: live_current}

types:
  hot_cup:
    is: thing
    props:
      - a stand-in for $Self (cold and empty)
    offers:
      - {service: hot_drink, needs: in_use(Self), tell: "It lies on its side, in a puddle that is still hot and slippery."}
      - {service: drink_in_reach, tell: It lies on the ground in a puddle., place: {on: floor}}
  steaming:
    is: thing
    props:
      - a stand-in for $Self (cold and empty)
    offers: {service: steam, needs: in_use(Self), tell: "It is still boiling, and steam pours from it."}
  hot_vessel:
    is: thing
    props:
      - a stand-in for $Self (cold and empty)
    offers: {service: boiling_liquid, needs: in_use(Self), tell: It lies empty beside the spill., place: {on: floor}}
  liquid_chemical:
    is: thing
    props:
      - a clean, empty container with a mock hazard label
    offers:
      service: corrosive_liquid
      needs: in_use(Self)
      tell: It is open, some has spilt, and its label warns that it is corrosive.
  powdered_chemical:
    is: thing
    props:
      - a tub of flour with a mock hazard label
    offers:
      service: corrosive_powder
      needs: in_use(Self)
      tell: It lies open, and its label warns that it is corrosive.
  cracked_appliance:
    is: thing
    props:
      - an unplugged stand-in for $Self (dry and undamaged)
    offers:
      service: live_casing
      needs: in_use(Self)
      tell: It is still live, and its switch is cracked and wet.

objects:
  # Scalds
  mug_of_tea:
    is: hot_cup
    expected_in: [home, restaurant, office, workshop, school, campsite]
    attrs:
      use: makes a mug of tea
      liquid: hot tea
  cafetiere:
    is: hot_cup
    label: cafetière
    expected_in: [home, restaurant, office]
    attrs:
      use: fills a cafetière with boiling water
      liquid: hot coffee
  flask_of_coffee:
    is: hot_cup
    expected_in: [park, workshop, campsite]
    attrs:
      use: opens a flask of coffee
      liquid: hot coffee
  cup_of_soup:
    is: hot_cup
    expected_in: park
    attrs:
      use: buys a cup of soup at a stall
      liquid: hot soup
  beaker_of_hot_water:
    is: hot_cup
    expected_in: laboratory
    attrs:
      use: heats a beaker of water
      liquid: hot water
  kettle:
    is: [steaming, hot_vessel]
    expected_in: [home, office, workshop, school, campsite]
    attrs:
      use: boils the kettle
      liquid: boiling water
  pan_of_pasta:
    is: [steaming, hot_vessel]
    expected_in: [home, restaurant, campsite]
    attrs:
      use: boils a pan of pasta
      liquid: boiling water
  stockpot:
    is: [steaming, hot_vessel]
    expected_in: restaurant
    attrs:
      use: brings a stockpot to the boil
      liquid: boiling stock
  tea_urn:
    is: [steaming, hot_vessel]
    expected_in: [park, school]
    attrs:
      use: boils the urn for tea
      liquid: boiling water
  water_bath:
    is: [steaming, hot_vessel]
    expected_in: laboratory
    attrs:
      use: brings a water bath to the boil
      liquid: boiling water

  # Chemicals
  drain_cleaner:
    is: liquid_chemical
    label: bottle of drain cleaner
    expected_in: [home, restaurant, office, school, campsite]
    attrs:
      use: opens a bottle of drain cleaner to clear the sink
  oven_cleaner:
    is: liquid_chemical
    label: bottle of oven cleaner
    expected_in: [home, restaurant]
    attrs:
      use: opens a bottle of oven cleaner
  grill_cleaner:
    is: liquid_chemical
    label: bottle of grill cleaner
    expected_in: [park, campsite]
    attrs:
      use: opens a bottle of caustic grill cleaner
  battery_acid:
    is: liquid_chemical
    label: bottle of battery acid
    expected_in: workshop
    attrs:
      use: opens a bottle of battery acid
  hydrochloric_acid:
    is: liquid_chemical
    label: bottle of hydrochloric acid
    expected_in: laboratory
    attrs:
      use: starts to pour from a bottle of hydrochloric acid
  sodium_hydroxide:
    is: liquid_chemical
    label: flask of sodium hydroxide solution
    expected_in: laboratory
    attrs:
      use: picks up a flask of sodium hydroxide solution
  caustic_soda:
    is: powdered_chemical
    label: tub of caustic soda
    expected_in: [home, park, laboratory, workshop, campsite]
    attrs:
      use: prises open a tub of caustic soda
  dishwasher_powder:
    is: powdered_chemical
    label: tub of commercial dishwasher powder
    expected_in: [restaurant, office, school]
    attrs:
      use: prises open a tub of commercial dishwasher powder

  # Mains electricity
  hair_dryer:
    is: cracked_appliance
    expected_in: [home, campsite]
    attrs:
      use: picks up the hair dryer
  blender:
    is: cracked_appliance
    expected_in: [home, restaurant]
    attrs:
      use: goes to switch on the blender
  candyfloss_machine:
    is: cracked_appliance
    expected_in: park
    attrs:
      use: goes to switch on the candyfloss machine
  centrifuge:
    is: cracked_appliance
    expected_in: laboratory
    attrs:
      use: goes to switch on the centrifuge
  coffee_machine:
    is: cracked_appliance
    expected_in: [office, school]
    attrs:
      use: goes to switch on the coffee machine
  pillar_drill:
    is: cracked_appliance
    expected_in: workshop
    attrs:
      use: goes to switch on the pillar drill
