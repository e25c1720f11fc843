# Sepsis, and the Sepsis Six. Oxygen is given under B. Untreated, the pressure falls over one to four hours.

services:
  sepsis: {is: illness}
  early_sepsis: {is: sepsis}
  severe_sepsis: {is: sepsis}
  early_urinary_sepsis: {is: early_sepsis}
  severe_urinary_sepsis: {is: severe_sepsis}
  early_wound_sepsis: {is: early_sepsis}
  severe_wound_sepsis: {is: severe_sepsis}
  early_chest_sepsis: {is: early_sepsis}
  severe_chest_sepsis: {is: severe_sepsis}

states:
  had_antibiotic(P): {label: given an antibiotic}
  had_penicillin(P): {label: given penicillin}

types:
  infected_patient:
    is: unwell_patient
    attrs:
      fluid_given: {value: 0, unit: mL}
    computed:
      bolus_volume: {value: "min(250, max(1000 - fluid_given, 0))", unit: mL}
  septic_patient:
    is: infected_patient
    offers:
      - &early
        service: early_urinary_sepsis
        difficulty: [0, 0.5]
        excludes: illness
        tell: &unwell $Self is in bed, and looks unwell.
        attrs: &early_signs
          breaths: 20..24
          sbp: 102..116
          pulse: 96..116
          temperature: 37.8..38.9
          lactate: 1.6..2.8
          skin: hot and flushed
        findings: &urine
          speak_to: $Self has had shivers since the night.
          expose: The urine in the catheter bag is cloudy and smells. One loin is tender. There is no rash.
          read_chart: &nothing_new Nothing new has been given today. There is no insulin, opioid or antibiotic.
        moulage: A flushed face, and cloudy fluid in a catheter bag.
        trends:
          sbp: {by: -1, per: 4 min, limit: 45, while: &untreated [not had_antibiotic(Self), not had_arrest(Self)]}
          pulse: {by: 1, per: 6 min, limit: 145, while: *untreated}
          breaths: {by: 1, per: 20 min, limit: 34, while: *untreated}
          lactate: {by: 0.1, per: 5 min, limit: 9, while: *untreated}
          spo2: &late_hypoxia {by: -1, per: 10 min, limit: 82, while: [Self.sbp < 75, not had_arrest(Self)]}
        triggers:
          - {when: Self.sbp < 85, do: become_confused(Self)}
          - &drowsy {when: [Self.sbp < 62, not had_arrest(Self)], do: become_drowsy(Self)}
          - &arrest {when: [Self.sbp < 50, not had_arrest(Self)], do: arrest(Self), then: resuscitate(Self)}
      - &severe
        service: severe_urinary_sepsis
        difficulty: [0.5, 1]
        excludes: illness
        tell: *unwell
        attrs: &severe_signs
          breaths: 25..30
          sbp: 78..90
          pulse: 116..134
          # There may be no fever.
          temperature: [35.6, 35.9, 37.4, 38.6, 39.2, 39.5]
          consciousness: [alert, confused]
          lactate: 3.2..5.6
          skin: "cool, and mottled at the knees"
        findings: *urine
        moulage: Mottled knees, and a little cloudy fluid in a catheter bag.
        trends:
          sbp: {by: -1, per: 2 min, limit: 45, while: *untreated}
          pulse: {by: 1, per: 4 min, limit: 150, while: *untreated}
          breaths: {by: 1, per: 12 min, limit: 36, while: *untreated}
          lactate: {by: 0.1, per: 2 min, limit: 10, while: *untreated}
          spo2: *late_hypoxia
        triggers: [*drowsy, *arrest]
  wound_patient:
    is: infected_patient
    offers:
      - <<: *early
        service: early_wound_sepsis
        findings: &wound
          speak_to: $Self has had shivers, and more pain since the night.
          expose: The wound is red, hot and swollen, and leaks pus. There is no rash.
          read_chart: *nothing_new
        moulage: A flushed face, and a red wound with yellow fluid under its dressing.
      - <<: *severe
        service: severe_wound_sepsis
        findings: *wound
        moulage: Mottled knees, and a red wound with yellow fluid under its dressing.
  chest_patient:
    is: infected_patient
    offers:
      - &early_chest
        <<: *early
        service: early_chest_sepsis
        attrs: {<<: *early_signs, spo2: 92..95, chest: &crackles crackly at the right base}
        findings: &chest
          speak_to: $Self has had shivers, and coughs wetly.
          expose: There is green sputum in a pot by the bed. There is no rash.
          read_chart: *nothing_new
        moulage: A flushed face, and a pot of green sputum.
      - &severe_chest
        <<: *severe
        service: severe_chest_sepsis
        attrs: {<<: *severe_signs, spo2: 86..91, chest: *crackles}
        findings: *chest
        moulage: Mottled knees, and a pot of green sputum.
  hypercapnic_chest_patient:
    is: infected_patient
    offers:
      - {<<: *early_chest, attrs: {<<: *early_signs, spo2: 85..88, chest: *crackles}}
      - {<<: *severe_chest, attrs: {<<: *severe_signs, spo2: 82..85, chest: *crackles}}

actions:
  take_cultures:
    label: take blood cultures
    params: [P]
    needs: culture_bottles(Bottles)
    takes: 3 min
    tell: Take blood cultures.
  measure_lactate:
    label: measure the lactate
    params: [P]
    takes: 2 min
    reveals: P.lactate
    tell: Take blood for lactate.
  give_penicillin:
    label: give a penicillin antibiotic
    params: [P]
    needs: penicillin(Drug)
    effects: [had_antibiotic(P), had_penicillin(P)]
    takes: 3 min
    tell: Give $Drug by vein. Drug and dose are by local policy.
  give_other_antibiotic:
    label: give an antibiotic that is safe in penicillin allergy
    params: [P]
    needs: other_antibiotic(Drug)
    effects: had_antibiotic(P)
    takes: 3 min
    tell: Give $Drug by vein. Drug and dose are by local policy.
  give_fluid:
    label: give a measured fluid bolus
    params: [P]
    needs: fluid(Fluid)
    takes: 30 s
    changes:
      P.fluid_given: {by: P.bolus_volume}
      P.sbp: {by: 6..9, over: 10 min, if: [P.sbp < 125, not arrested(P)]}
      P.pulse: {by: -6..-4, over: 10 min, if: [sepsis(P), P.pulse > 90]}
      P.lactate: {by: -0.3, over: 10 min, if: P.lactate > 1.5}
    tell: Start ${P.bolus_volume} mL of $Fluid by vein.
  check_after_fluid:
    label: reassess once the bolus is in
    params: [P]
    needs: monitoring(Monitor)
    takes: 10 min
    reveals: [P.pulse, P.sbp]
    tell: Once the bolus is in, take the pulse and the blood pressure again.
  ask_for_senior:
    label: ask for a senior review
    needs: phone(Phone)
    tell: Ask a senior doctor to review before any more fluid is given.
  chart_urine:
    label: start an hourly urine chart
    params: [P]
    tell: Measure the urine output every hour.
  plan_second_lactate:
    label: arrange a second lactate
    params: [P]
    tell: The lactate is over 2 mmol/L, so arrange to measure it again.

tasks:
  treat_sepsis:
    label: treat sepsis
    params: [P]
    debrief:
      - What pointed to infection, and where was its source?
      - Which of the Sepsis Six did you do, and how long did they take?
    data:
      sources:
        - title: NICE, NG51, suspected sepsis (since replaced for adults by NG253, which was not read)
          url: https://www.nice.org.uk/guidance/NG51/chapter/Recommendations
        - {title: "iatroX, a summary of suspected sepsis", url: "https://www.iatrox.com/guidelines/suspected-sepsis"}
    methods:
      before_shock:
        difficulty: [0, 0.5]
        needs: early_sepsis(P)
        steps:
          - any_order: [culture_blood(P), check_lactate(P)]
          - start_antibiotic(P)
          - restore_volume(P)
          - watch_response(P)
      with_low_pressure:
        difficulty: [0.5, 1]
        needs: severe_sepsis(P)
        steps:
          - any_order:
              - in_order: [culture_blood(P), start_antibiotic(P)]
              - check_lactate(P)
              - restore_volume(P)
          - watch_response(P)
  culture_blood:
    label: take samples before you treat
    params: [P]
    methods:
      from_a_vein: {steps: {do: take_cultures(P), critical: true}}
  watch_response:
    label: watch the response
    params: [P]
    methods:
      urine_and_observations: {steps: {any_order: [chart_urine(P), take_observations(P)]}}
  check_lactate:
    label: check the lactate
    params: [P]
    methods:
      and_act_on_it: {steps: [measure_lactate(P), follow_lactate(P)]}
  follow_lactate:
    label: act on the lactate
    params: [P]
    methods:
      not_raised: {needs: P.lactate <= 2, steps: []}
      raised: {needs: P.lactate > 2, steps: plan_second_lactate(P)}
  start_antibiotic:
    about: The hour is that of the Sepsis Six. NICE allows longer at a NEWS2 under 7.
    label: start an antibiotic
    params: [P]
    methods:
      first_choice:
        needs: no_known_allergy(P)
        steps: {do: give_penicillin(P), by: doctor, critical: true, within: 1 h}
      for_the_allergic:
        needs: penicillin_allergy(P)
        steps: {do: give_other_antibiotic(P), by: doctor, critical: true, within: 1 h}
        debrief:
          - When did you learn of the allergy, and what would have happened had you not looked?
  correct_pressure:
    about: A very low pressure is treated under C, before its cause is known.
    label: act on the blood pressure
    params: [P]
    methods:
      can_wait: {needs: early_sepsis(P), steps: []}
      first_bolus: {needs: severe_sepsis(P), steps: {any_order: [call_for_help, give_fluid(P)]}}
  restore_volume:
    label: give fluid, and reassess
    params: [P]
    methods:
      bolus_by_bolus:
        needs: early_sepsis(P)
        steps:
          - {repeat: [give_fluid(P), check_after_fluid(P)], until: P.sbp > 100, max: 4}
          - review_fluid(P)
      after_a_first_bolus:
        needs: severe_sepsis(P)
        steps:
          - check_after_fluid(P)
          - {repeat: [give_fluid(P), check_after_fluid(P)], until: P.sbp > 100, min: 0, max: 3}
          - review_fluid(P)
  review_fluid:
    label: judge the response to fluid
    params: [P]
    methods:
      responded: {needs: P.fluid_given < 1000, steps: []}
      at_the_limit: {needs: P.fluid_given >= 1000, steps: ask_for_senior}
