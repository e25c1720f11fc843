# What the trainee can use, and what may tempt them.

services:
  water: {label: for cooling}
  running_water: {is: water, label: running water}
  carried_water: {label: water that can be brought to the casualty}
  burn_cover: {label: to cover the burn}
  gloves: {label: to protect the hands}
  insulating_pole: {label: dry and insulating}
  insulating_mat: {label: dry and insulating}
  warmth: {label: to keep the casualty warm}
  wrong_remedy: {label: "tempting, but harmful"}

relations: [can_rinse(Water, Part), suits(Cover, Part)]

facts:
  - can_rinse(sink_tap, hand)
  - can_rinse(sink_tap, forearm)
  - can_rinse(free_flowing, body_part)
  - can_rinse(bottled_water, body_part)
  - suits(cling_film, forearm)
  - suits(cling_film, shin)
  - suits(plastic_bag, hand)
  - suits(plastic_bag, foot)
  - suits(sterile_dressing, body_part)

types:
  sink_tap: {is: thing, offers: running_water}
  free_flowing: {is: thing, offers: running_water}
  temptation:
    is: thing
    offers: {service: wrong_remedy, difficulty: [0.3, 1]}

objects:
  kitchen_tap: {is: sink_tap, expected_in: [home, restaurant]}
  bathroom_tap: {is: sink_tap, expected_in: home}
  bench_tap: {is: sink_tap, expected_in: laboratory}
  drinking_fountain: {is: sink_tap, expected_in: park}
  shower: {is: free_flowing, expected_in: home}
  rinsing_hose: {is: free_flowing, expected_in: restaurant}
  drench_hose: {is: free_flowing, expected_in: laboratory}
  standpipe: {is: free_flowing, expected_in: park}
  bottled_water:
    is: thing
    label: crate of bottled water
    expected_in: park
    offers: [{service: water, difficulty: [0.3, 1]}, carried_water]
  jug:
    is: thing
    label: large jug
    expected_in: [home, restaurant, laboratory]
    offers: {service: carried_water, tell: It can be refilled at a tap nearby.}

  cling_film:
    is: thing
    label: {text: cling film, a: a roll of cling film, the: cling film}
    expected_in: [home, restaurant, park]
    offers: burn_cover
    attrs: {manner: "lay it loosely along the limb, and do not wind it round"}
  plastic_bag:
    is: thing
    label: clean plastic bag
    expected_in: [home, restaurant, park, laboratory]
    offers: burn_cover
    attrs: {manner: slip it on and leave it loose}
  sterile_dressing:
    is: thing
    label: sterile non-fluffy dressing
    expected_in: [home, restaurant, park, laboratory]
    offers: burn_cover
    attrs: {manner: lay it on loosely}

  disposable_gloves:
    is: thing
    label: {text: disposable gloves, a: a pair of disposable gloves}
    expected_in: [park, restaurant, laboratory]
    offers: gloves
  rubber_gloves:
    is: thing
    label: {text: rubber gloves, a: a pair of rubber gloves}
    expected_in: [home, restaurant]
    offers: gloves

  broom: {is: thing, label: wooden broom, offers: insulating_pole, expected_in: [home, park, restaurant]}
  metre_rule: {is: thing, label: wooden metre rule, offers: insulating_pole, expected_in: laboratory}
  rubber_mat: {is: thing, offers: insulating_mat, expected_in: [restaurant, laboratory]}
  wooden_box: {is: thing, offers: insulating_mat, expected_in: [home, park]}

  blanket: {is: thing, offers: warmth, expected_in: [home, park]}
  foil_blanket: {is: thing, offers: warmth, expected_in: [park, restaurant, laboratory]}

  ice: {is: temptation, label: bag of ice, expected_in: [home, park, restaurant, laboratory]}
  frozen_peas: {is: temptation, label: bag of frozen peas, expected_in: [home, restaurant]}
  butter: {is: temptation, label: pack of butter, expected_in: [home, restaurant]}
  hand_cream: {is: temptation, label: tube of hand cream, expected_in: [home, park, laboratory]}
  towel: {is: temptation, label: fluffy towel, expected_in: [home, park]}
  cotton_wool: {is: temptation, label: roll of cotton wool, expected_in: [home, laboratory]}
