# Claims about numbers. They are model-written from the sources in docs/ward.md.

tests:
  # Sets of observations that were scored from the chart's bands, apart from the formulas here
  news2_of_all_normal:
    for:
      template: set_of_observations
      where: [P.breaths = 16, P.spo2 = 97, P.spo2_scale = 1, P.inspired = air, P.sbp = 124, P.pulse = 72,
        P.consciousness = alert, P.temperature = 36.8]
    always: attr(P, news2, 0), attr(P, highest_points, 0)
  news2_of_slow_breathing_alone:
    for:
      template: set_of_observations
      where: [P.breaths = 8, P.spo2 = 96, P.spo2_scale = 1, P.inspired = air, P.sbp = 118, P.pulse = 64,
        P.consciousness = alert, P.temperature = 36.5]
    always: attr(P, news2, 3), attr(P, highest_points, 3)
  news2_of_many_small_scores:
    for:
      template: set_of_observations
      where: [P.breaths = 22, P.spo2 = 95, P.spo2_scale = 1, P.inspired = air, P.sbp = 108, P.pulse = 102,
        P.consciousness = alert, P.temperature = 37.9]
    always: attr(P, news2, 5), attr(P, highest_points, 2)
  news2_of_too_much_oxygen_on_scale_2:
    for:
      template: set_of_observations
      where: [P.breaths = 20, P.spo2 = 97, P.spo2_scale = 2, P.inspired = oxygen, P.sbp = 130, P.pulse = 88,
        P.consciousness = alert, P.temperature = 37.0]
    always: attr(P, news2, 5), attr(P, highest_points, 3)
  news2_of_gravely_ill:
    for:
      template: set_of_observations
      where: [P.breaths = 26, P.spo2 = 93, P.spo2_scale = 1, P.inspired = oxygen, P.sbp = 88, P.pulse = 124,
        P.consciousness = confused, P.temperature = 39.2]
    always: attr(P, news2, 17), attr(P, highest_points, 3)

  # Doses
  adrenaline_is_500_micrograms:
    never: attr(_, adrenaline_dose, Dose), Dose != 500
  naloxone_starts_low:
    never: attr(_, naloxone_dose, Dose), Dose > 200
  no_bolus_over_250_ml:
    never: attr(_, bolus_volume, Volume), Volume > 250
