# What is at hand. Every drug is a labelled dummy.

services:
  - phone
  - protection
  - monitoring
  - glucose_test
  - cannula
  - oxygen_supply
  - bag_and_mask
  - culture_bottles
  - fluid
  - penicillin
  - other_antibiotic
  - adrenaline
  - naloxone
  - juice
  - glucose_gel
  - glucagon
  - strong_glucose
  - snack

types:
  supply: {size: [0.15, 0.1, 0.08], on: [trolley, bed_table]}
  drug:
    is: supply
    props:
      - a labelled dummy, with no drug and no needle
  # A menu offers a harmful thing beside others of its own type, so what nobody would mix up has a type apart.
  infusion: {is: drug}
  gel: {is: drug}
  food: {is: supply}

objects:
  ward_phone: {label: phone, offers: phone, size: [0.2, 0.1, 0.25], on: wall}
  apron_dispenser: {offers: protection, size: [0.4, 0.12, 0.5], on: wall}
  monitor: {offers: monitoring, size: [0.45, 0.45, 1.4], on: floor, against: wall}
  wall_oxygen: {label: oxygen outlet, offers: oxygen_supply, size: [0.15, 0.12, 0.3], on: wall}
  oxygen_cylinder: {offers: oxygen_supply, size: [0.2, 0.2, 0.7], on: floor, against: wall}
  glucose_meter: {is: supply, offers: glucose_test}
  cannula_pack: {is: supply, offers: cannula}
  bag_valve_mask: {is: supply, label: bag and mask, offers: bag_and_mask, size: [0.35, 0.15, 0.15]}
  culture_set: {is: supply, label: set of culture bottles, offers: culture_bottles}
  crystalloid: {is: infusion, label: {text: crystalloid, a: "", the: ""}, offers: fluid}
  penicillin_vial: {is: drug, label: penicillin antibiotic, offers: penicillin}
  other_antibiotic_vial: {is: drug, label: antibiotic for those allergic to penicillin, offers: other_antibiotic}
  adrenaline_ampoule: {is: drug, label: ampoule of adrenaline, offers: adrenaline}
  naloxone_ampoule: {is: drug, label: ampoule of naloxone, offers: naloxone}
  glucagon_kit: {is: drug, offers: glucagon}
  glucose_bag: {is: infusion, label: bag of strong glucose, offers: strong_glucose}
  gel_tubes: {is: gel, label: pack of glucose gel, offers: glucose_gel}
  juice_carton: {is: food, label: carton of juice, offers: juice}
  biscuits: {is: food, label: packet of biscuits, offers: snack}
