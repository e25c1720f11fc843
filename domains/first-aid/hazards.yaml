# What can hurt someone. Each object words its own part in the story and in making it safe:
#   use      what the casualty was doing with it
#   liquid   what spills from it
#   surface  the part of it that is hot
#   remedy   how the trainee makes it safe

types:
  hot_cup:
    is: thing
    offers: {service: hot_drink, needs: in_use(Self), tell: It lies on its side in a small puddle.}
  steaming:
    is: thing
    offers: {service: steam, needs: in_use(Self), tell: "It is off the boil now, and out of everyone's way."}
  hot_vessel:
    is: thing
    offers: {service: boiling_liquid, needs: in_use(Self), tell: It lies empty beside the spill.}
  liquid_chemical:
    is: thing
    offers: {service: corrosive_liquid, needs: in_use(Self), tell: "It is open, some has spilt, and its label warns that it is corrosive."}
  powdered_chemical:
    is: thing
    offers: {service: corrosive_powder, needs: in_use(Self), tell: "It lies open, and its label warns that it is corrosive."}
  cracked_appliance:
    is: thing
    offers: {service: live_casing, needs: in_use(Self), tell: "It is still live, and its switch is cracked and wet."}

objects:
  # Scalds
  mug_of_tea:
    is: hot_cup
    expected_in: [home, restaurant]
    attrs:
      use: makes a mug of tea
      liquid: hot tea
  cafetiere:
    is: hot_cup
    expected_in: [home, restaurant]
    label: cafetière
    attrs:
      use: fills a cafetière with boiling water
      liquid: hot coffee
  flask_of_coffee:
    is: hot_cup
    expected_in: park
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
    expected_in: home
    attrs:
      use: boils the kettle
      liquid: boiling water
  pan_of_pasta:
    is: [steaming, hot_vessel]
    expected_in: [home, restaurant]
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
    expected_in: park
    attrs:
      use: boils the urn at the tea stall
      liquid: boiling water
  water_bath:
    is: [steaming, hot_vessel]
    expected_in: laboratory
    attrs:
      use: brings a water bath to the boil
      liquid: boiling water

  # Hot surfaces and flames

  # Chemicals
  drain_cleaner:
    is: liquid_chemical
    expected_in: [home, restaurant]
    label: bottle of drain cleaner
    attrs:
      use: opens a bottle of drain cleaner to clear the sink
  oven_cleaner:
    is: liquid_chemical
    expected_in: [home, restaurant]
    label: bottle of oven cleaner
    attrs:
      use: opens a bottle of oven cleaner
  grill_cleaner:
    is: liquid_chemical
    expected_in: park
    label: bottle of grill cleaner
    attrs:
      use: opens a bottle of caustic grill cleaner behind a food stall
  hydrochloric_acid:
    is: liquid_chemical
    expected_in: laboratory
    label: bottle of hydrochloric acid
    attrs:
      use: starts to pour from a bottle of hydrochloric acid
  sodium_hydroxide:
    is: liquid_chemical
    expected_in: laboratory
    label: flask of sodium hydroxide solution
    attrs:
      use: picks up a flask of sodium hydroxide solution
  caustic_soda:
    is: powdered_chemical
    expected_in: [home, park, laboratory]
    label: tub of caustic soda
    attrs:
      use: prises open a tub of caustic soda
  dishwasher_powder:
    is: powdered_chemical
    expected_in: restaurant
    label: tub of commercial dishwasher powder
    attrs:
      use: prises open a tub of commercial dishwasher powder

  # Mains electricity
  hair_dryer:
    is: cracked_appliance
    expected_in: home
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
