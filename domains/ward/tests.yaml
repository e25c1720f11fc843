# What every ward drill teaches. `drillsmith test ward` proves each claim. They are model-written from the sources in docs/ward.md.

tests:
  cultures_before_antibiotics:
    about: An antibiotic can keep the cultures from growing.
    order: [take_cultures, start_antibiotic]
  allergies_before_antibiotics:
    order: [check_allergies, start_antibiotic]
  no_penicillin_for_the_allergic:
    never: does(S, give_penicillin), role(S, p, P), has(P, penicillin_allergy)
  penicillin_harms_the_allergic:
    for: {task: give_other_antibiotic}
    seeds: 1..3
    play:
      - {do: give_penicillin, verdict: harmful}
      - {do: give_adrenaline, verdict: right}
  the_right_way_to_score:
    for: {template: set_of_observations}
    seeds: 1..3
    play:
      - {do: take_observations, verdict: right}
      - {do: score_news2, verdict: right}
  adrenaline_does_not_wait_for_an_antihistamine:
    for: {task: treat_anaphylaxis}
    seeds: 1..2
    play:
      - put_on_apron
      - speak_to
      - check_airway
      - {do: give_antihistamine, verdict: harmful}
      - {do: give_adrenaline, verdict: right}
  a_wrong_treatment_is_judged_and_not_refused:
    for: {task: treat_sepsis}
    seeds: 1..2
    play:
      - {do: check_glucose}
      - {do: give_naloxone, verdict: harmful}
