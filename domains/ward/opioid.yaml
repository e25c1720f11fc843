# Opioid toxicity in someone on long-term opioids, so naloxone is given in low doses. The aim is safe breathing.

services:
  opioid_toxicity: {is: illness}
  slow_breathing: {is: opioid_toxicity, label: opioid toxicity with slow breathing}
  failing_breathing: {is: opioid_toxicity, label: opioid toxicity with failing breathing}

states: [ventilated(P)]

types:
  sedated_patient:
    is: unwell_patient
    can: stir
    attrs:
      naloxone_doses: 0
    computed:
      naloxone_dose: {of: naloxone_doses, bands: {..0: 200, 1..: 100}, unit: micrograms}
    offers:
      - &slow
        service: slow_breathing
        difficulty: [0, 0.5]
        excludes: illness
        tell: $Self is in bed, and looks unwell.
        attrs:
          breaths: 7..8
          spo2: 84..87
          sbp: 102..118
          pulse: 56..68
          consciousness: responds to pain
          airway: noisy
          chest: "clear, and the breaths are shallow"
          skin: "pale, with dusky lips"
          pupils: pinpoint
        findings:
          read_chart: >-
            $Self has taken morphine for months, for pain. The dose was doubled yesterday, and an extra one was given an hour
            ago. There is no insulin, and ${Self.he} is for full treatment.
        moulage: Dusky lips, and pinpoint pupils on the manikin or on a card.
        trends:
          breaths: {by: -1, per: 5 min, limit: 2, while: &untreated [Self.naloxone_doses = 0, not had_arrest(Self)]}
          spo2:
            - {by: -1, per: 1 min, limit: 55, while: [Self.breaths <= 8, Self.inspired = air, not had_arrest(Self)]}
            # Oxygen hides slow breathing only for a while.
            - {by: -1, per: 1 min, limit: 55, while: [Self.breaths <= 4, not ventilated(Self), not had_arrest(Self)]}
          pulse: {by: -1, per: 1 min, limit: 38, while: [Self.spo2 < 80, not had_arrest(Self)]}
          sbp: {by: -2, per: 1 min, limit: 70, while: [Self.spo2 < 80, not had_arrest(Self)]}
        triggers:
          - {when: [Self.naloxone_doses > 0, Self.breaths >= 10], do: stir(Self)}
          - {when: [Self.spo2 < 60, not had_arrest(Self)], do: arrest(Self), then: resuscitate(Self)}
      - <<: *slow
        service: failing_breathing
        difficulty: [0.5, 1]
        attrs:
          breaths: 4..5
          spo2: 76..82
          sbp: 92..106
          pulse: 50..60
          consciousness: unresponsive
          airway: noisy
          chest: "clear, and barely moves"
          skin: "cool, with blue lips"
          pupils: pinpoint
        moulage: Blue lips, and pinpoint pupils on the manikin or on a card.

actions:
  stir:
    params: [P]
    by: P
    attrs: {consciousness: responds to voice, airway: clear, chest: "clear, and moves well", skin: pinker, pupils: small}
    changes:
      P.pulse: {to: 72..88, over: 1 min}
      P.sbp: {to: 112..126, over: 1 min}
    tell: $P stirs, and takes a deeper breath.
  ventilate:
    label: ventilate with a bag and mask
    params: [P]
    needs: bag_and_mask(Bag)
    effects: ventilated(P)
    takes: 30 s
    changes:
      P.inspired: {to: oxygen}
      P.spo2: {to: P.target_low + 2, if: [P.spo2 < P.target_low + 2, not arrested(P)]}
    tell: Ventilate with $Bag and oxygen, to an SpO2 of ${P.target_low} to ${P.target_high}%. Have a helper keep it up.
  give_naloxone:
    label: give a small dose of naloxone
    params: [P]
    needs: naloxone(Drug)
    takes: 20 s
    changes:
      P.naloxone_doses: {by: 1}
      P.breaths: {by: 2, over: 90 s, if: [opioid_toxicity(P), P.breaths < 16, not arrested(P)]}
    tell: Give ${P.naloxone_dose} micrograms of naloxone by vein. This is one low-dose regimen; local policy may differ.
  count_breaths_again:
    label: count the breaths again after 2 minutes
    params: [P]
    takes: 2 min
    reveals: [P.breaths, P.spo2]
    tell: Count the breaths again after 2 minutes. The aim is safe breathing, and not full waking.
  plan_frequent_observations:
    label: order observations every 15 minutes
    params: [P]
    tell: Have observations taken every 15 minutes at first, and for at least 6 hours after the last dose.
  reverse_fully:
    label: give naloxone until the patient is wide awake
    params: [P]
    needs: naloxone(Drug)
    changes:
      P.naloxone_doses: {by: 4}
      P.breaths: {to: 24, over: 90 s, if: &reversed [opioid_toxicity(P), not arrested(P)]}
      P.pulse: {to: 125, over: 90 s, if: *reversed}
  let_sleep: {label: let the patient sleep it off, params: [P]}

tasks:
  treat_opioid_toxicity:
    label: treat opioid toxicity
    params: [P]
    debrief:
      - Which findings pointed to an opioid, and why does a good SpO2 on oxygen not mean safe breathing?
      - Why might the breathing slow again after naloxone?
    data:
      sources:
        - title: NHS Specialist Pharmacy Service, reversing an adult opioid overdose with naloxone
          url: https://www.sps.nhs.uk/articles/reversing-an-adult-opioid-overdose-with-naloxone-in-the-medical-setting/
        - title: NHS Greater Glasgow and Clyde, reversal of opioid-induced respiratory depression
          url: http://handbook.ggcmedicines.org.uk/guidelines/drug-overdose-and-toxicity/reversal-of-opioid-induced-respiratory-depression
        - title: Wirral, administering opioid medicines (a copy; the source of the low doses)
          url: http://www.geocities.ws/pceolc/papimami/administering%20opioid%20medicines.txt
    methods:
      with_oxygen:
        difficulty: [0, 0.5]
        needs: slow_breathing(P)
        steps: [keep_airway(P), support_breathing(P), reverse_opioid(P)]
      with_ventilation:
        difficulty: [0.5, 1]
        needs: failing_breathing(P)
        steps: [keep_airway(P), support_breathing(P), reverse_opioid(P)]
  support_breathing:
    label: assess and support the breathing
    params: [P]
    methods:
      oxygen_and_help:
        needs: slow_breathing(P)
        steps:
          - check_breathing(P)
          - any_order: [correct_oxygen(P), {do: call_emergency_team, critical: true}]
      ventilation_and_help:
        needs: failing_breathing(P)
        steps:
          - check_breathing(P)
          - any_order: [{do: ventilate(P), critical: true, within: 2 min}, {do: call_emergency_team, critical: true}]
  reverse_opioid:
    label: find out why the breathing is slow, and reverse it
    params: [P]
    methods:
      dose_by_dose:
        steps:
          - any_order: [assess_circulation(P), check_disability(P), review_chart(P)]
          - any_order:
              - stop_infusions(P)
              - {repeat: [{do: give_naloxone(P), critical: true}, count_breaths_again(P)], until: P.breaths >= 10, max: 6}
          - plan_frequent_observations(P)
        avoid:
          - do: reverse_fully(P)
            why: After long use of opioids, too much brings pain and withdrawal, and can upset the heart's rhythm.
          - {do: let_sleep(P), why: Breathing this slow can stop.}
