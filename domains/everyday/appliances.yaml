# What gets hot or carries current. Each object words its own part in a story:
#   use      what someone was doing with it
#   surface  the part of it that is hot
#   remedy   how the trainee makes it safe

services:
  danger: {about: Whatever must be dealt with before anyone goes near.}
  heat: {is: danger}
  hot_surface: {is: heat}
  open_flame: {is: heat}
  live_current: {is: danger}
  bare_wire: {is: live_current}

types:
  heater:
    is: thing
    props:
      - a cold stand-in for $Self (never switched on or lit)
    offers: {service: hot_surface, needs: in_use(Self), tell: It is still very hot.}
  burner:
    is: thing
    props:
      - an unlit stand-in for $Self (with no gas or fuel)
    offers: {service: open_flame, needs: in_use(Self), tell: It is still alight.}
  frayed_appliance:
    is: thing
    props:
      - an unplugged stand-in for $Self (with tape to mark the bare wire)
    offers: {service: bare_wire, needs: in_use(Self), tell: "It is still live, and bare wire shows through its flex."}

objects:
  iron:
    is: heater
    expected_in: home
    attrs:
      use: switches on the iron to press a shirt
      surface: the hot base of the iron
      remedy: Unplug the iron and stand it out of the way
  oven:
    is: heater
    expected_in: [home, restaurant, school]
    attrs:
      use: opens the hot oven to check a roast
      surface: the inside of the oven door
      remedy: Shut the oven door and switch the oven off
  electric_hob:
    is: heater
    expected_in: [home, office]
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
    expected_in: [park, campsite]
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
  portable_heater:
    is: heater
    expected_in: [office, workshop, school]
    attrs:
      use: turns a portable heater up high
      surface: the grille of the heater
      remedy: Unplug the portable heater and stand it out of the way
  soldering_iron:
    is: heater
    expected_in: workshop
    attrs:
      use: heats a soldering iron
      surface: the shaft of the soldering iron
      remedy: Unplug the soldering iron and put it in its stand
  gas_hob:
    is: burner
    expected_in: [home, restaurant]
    attrs:
      use: lights the gas hob
      remedy: Turn off the gas at the hob
  candle:
    is: burner
    offers: {service: open_flame, needs: in_use(Self), tell: It is still burning.}
    expected_in: [home, restaurant]
    attrs:
      use: lights a candle on the table
      remedy: Put out the candle
  camping_stove:
    is: burner
    expected_in: [park, campsite]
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
  blowtorch:
    is: burner
    expected_in: workshop
    attrs:
      use: lights a blowtorch and stands it on the bench
      remedy: Turn off the gas at the blowtorch
  table_lamp:
    is: frayed_appliance
    expected_in: [home, restaurant, office]
    attrs:
      use: moves an old table lamp while it is switched on
  vacuum_cleaner:
    is: frayed_appliance
    expected_in: [home, restaurant, office, school]
    attrs:
      use: plugs in the vacuum cleaner
  string_of_lights:
    is: frayed_appliance
    expected_in: park
    attrs:
      use: hangs a string of lights on a stall while it is switched on
  bench_lamp:
    is: frayed_appliance
    expected_in: [laboratory, workshop]
    attrs:
      use: moves a bench lamp while it is switched on
  extension_lead:
    is: frayed_appliance
    expected_in: [office, workshop, school, campsite]
    attrs:
      use: plugs in an old extension lead
