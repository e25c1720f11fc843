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
  heater:
    is: thing
    offers: {service: hot_surface, needs: in_use(Self), tell: It is still very hot.}
  burner:
    is: thing
    offers: {service: open_flame, needs: in_use(Self), tell: It is still alight.}
  liquid_chemical:
    is: thing
    offers: {service: corrosive_liquid, needs: in_use(Self), tell: "It is open, some has spilt, and its label warns that it is corrosive."}
  powdered_chemical:
    is: thing
    offers: {service: corrosive_powder, needs: in_use(Self), tell: "It lies open, and its label warns that it is corrosive."}
  frayed_appliance:
    is: thing
    offers: {service: bare_wire, needs: in_use(Self), tell: "It is still live, and bare wire shows through its flex."}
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
  iron:
    is: heater
    expected_in: home
    attrs:
      use: switches on the iron to press a shirt
      surface: the hot base of the iron
      remedy: Unplug the iron and stand it out of the way
  oven:
    is: heater
    expected_in: [home, restaurant]
    attrs:
      use: opens the hot oven to check a roast
      surface: the inside of the oven door
      remedy: Shut the oven door and switch the oven off
  electric_hob:
    is: heater
    expected_in: home
    attrs:
      use: turns on the electric hob
      surface: the hot ring
      remedy: Switch off the hob
  griddle:
    is: heater
    expected_in: restaurant
    attrs:
      use: heats the griddle for the next order
      surface: the griddle
      remedy: Switch off the griddle
  barbecue:
    is: heater
    expected_in: park
    attrs:
      use: lights the barbecue
      surface: the hot grill
      remedy: Close the lid of the barbecue and keep everyone back from it
  pancake_plate:
    is: heater
    expected_in: park
    attrs:
      use: heats the plate at the pancake stall
      surface: the hot plate
      remedy: Switch off the pancake plate
  hotplate:
    is: heater
    expected_in: laboratory
    attrs:
      use: turns on a hotplate to warm a sample
      surface: the hotplate
      remedy: Switch off the hotplate
  drying_oven:
    is: heater
    expected_in: laboratory
    attrs:
      use: opens the drying oven to take out some glassware
      surface: the hot shelf
      remedy: Shut the drying oven and switch it off
  gas_hob:
    is: burner
    expected_in: [home, restaurant]
    attrs:
      use: lights the gas hob
      remedy: Turn off the gas at the hob
  candle:
    is: burner
    expected_in: [home, restaurant]
    attrs:
      use: lights a candle on the table
      remedy: Put out the candle
  camping_stove:
    is: burner
    expected_in: park
    attrs:
      use: lights a camping stove
      remedy: Turn off the gas at the camping stove
  bunsen_burner:
    is: burner
    expected_in: laboratory
    label: Bunsen burner
    attrs:
      use: lights a Bunsen burner
      remedy: Turn off the gas to the Bunsen burner
  spirit_lamp:
    is: burner
    expected_in: laboratory
    attrs:
      use: lights a spirit lamp
      remedy: Put the cap on the spirit lamp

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
  table_lamp:
    is: frayed_appliance
    expected_in: [home, restaurant]
    attrs:
      use: moves an old table lamp while it is switched on
  vacuum_cleaner:
    is: frayed_appliance
    expected_in: [home, restaurant]
    attrs:
      use: plugs in the vacuum cleaner
  string_of_lights:
    is: frayed_appliance
    expected_in: park
    attrs:
      use: hangs a string of lights on a stall while it is switched on
  bench_lamp:
    is: frayed_appliance
    expected_in: laboratory
    attrs:
      use: moves a bench lamp while it is switched on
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
