# The ABCDE approach, the drug chart and the handover. No action here needs a diagnosis.

actions:
  put_on_apron:
    label: put on an apron and gloves
    needs: protection(Apron)
    takes: 15 s
    tell: Put on an apron and gloves.
  speak_to:
    label: speak to the patient
    params: [P]
    takes: 15 s
    reveals: P.consciousness
    tell: Look at $P, and ask how ${P.he} is.
  call_for_help:
    label: shout for help
    tell: Shout for help, and pull the emergency bell.
  check_airway:
    label: check the airway
    params: [P]
    takes: 10 s
    tell: "Airway: listen to the voice and for noises, and look in the mouth."
  check_breathing:
    label: check the breathing
    params: [P]
    needs: monitoring(Monitor)
    takes: 30 s
    reveals: [P.breaths, P.spo2, P.inspired]
    tell: "Breathing: count the breaths, read the SpO2, and listen to the chest."
  check_circulation:
    label: check the circulation
    params: [P]
    needs: monitoring(Monitor)
    takes: 30 s
    reveals: [P.pulse, P.sbp]
    tell: "Circulation: take the pulse and the blood pressure, and feel the skin."
  check_disability:
    label: check consciousness and pupils
    params: [P]
    takes: 15 s
    reveals: P.consciousness
    tell: "Disability: see what ${P.he} responds to, and look at the pupils."
  check_glucose:
    label: test the blood glucose
    params: [P]
    needs: glucose_test(Meter)
    takes: 30 s
    reveals: P.glucose
    tell: Test the blood glucose with $Meter.
  expose:
    label: examine from head to toe
    params: [P]
    takes: 1 min
    reveals: P.temperature
    tell: "Exposure: take the temperature, and look for rashes and at wounds, the back too. Keep $P warm."
  record_ecg:
    label: record an ECG
    params: [P]
    takes: 2 min
    tell: Record a 12-lead ECG.
  read_chart:
    label: read the drug chart
    params: [P]
    takes: 20 s
    tell: Read the drug chart, for what was given and when.
  check_allergies:
    label: check for allergies
    params: [P]
    takes: 10 s
    tell: Check the wristband and the chart for allergies.
  secure_access:
    label: secure access to a vein
    params: [P]
    needs: cannula(Cannula)
    takes: 1 min
    tell: Check that there is a cannula that works, or put one in.
  open_airway:
    label: open the airway
    params: [P]
    takes: 10 s
    changes: {P.airway: {to: held open and clear, if: P.airway = noisy}}
    tell: Tilt the head and lift the chin. Use suction or an adjunct if that is not enough.
  give_oxygen:
    label: give oxygen to the target range
    params: [P]
    needs: oxygen_supply(Oxygen)
    takes: 30 s
    changes:
      P.inspired: {to: oxygen}
      P.spo2: {to: P.target_low + 2, if: [P.spo2 < P.target_low + 2, not arrested(P)]}
    tell: Give oxygen, and adjust it to an SpO2 of ${P.target_low} to ${P.target_high}%. Device and flow are by local policy.
  leave_oxygen_on_full:
    label: leave the oxygen on full, whatever the SpO2
    params: [P]
    needs: oxygen_supply(Oxygen)
    changes:
      P.inspired: {to: oxygen}
      P.spo2: {to: 99, over: 1 min, if: not arrested(P)}
  stop_infusions:
    label: stop the drug that may be the cause
    params: [P]
    takes: 10 s
    tell: Stop any drug that may be the cause, and give no more of it.

  say_situation:
    label: "hand over: the situation"
    params: [P]
    tell: "Situation: say who and where you are, that this is $P, aged ${P.age}, and what is wrong now."
  say_background:
    label: "hand over: the background"
    params: [P]
    tell: "Background: say that ${P.he} ${P.admission} and ${P.background}. Give the drugs and any allergy."
  say_assessment:
    label: "hand over: your assessment"
    params: [P]
    tell: "Assessment: say what you found, what you think it is and what you gave. NEWS2 is now ${P.news2}."
  say_recommendation:
    label: "hand over: your recommendation"
    params: [P]
    tell: "Recommendation: ask outright for what you want done, and by when."
  ask_for_read_back:
    label: ask for a read-back
    tell: Have the plan read back to you.

tasks:
  approach:
    label: approach the patient
    params: [P]
    data:
      sources:
        - title: Resuscitation Council UK, the ABCDE approach (a copy)
          url: https://www.scribd.com/document/725086472/The-ABCDE-Approach-Resuscitation-Council-UK
        - {title: "Ausmed, ABCDE assessment", url: "https://www.ausmed.com/articles/abcde-assessment/"}
        - {title: "md3.info, the deteriorating patient", url: "https://md3.info/deep-dive/deteriorating-patient-abcde"}
    methods:
      look_and_speak: {steps: [put_on_apron, speak_to(P)]}
  assess_airway_and_breathing:
    label: assess the airway and breathing
    params: [P]
    methods:
      in_turn: {steps: [check_airway(P), keep_airway(P), check_breathing(P), correct_oxygen(P)]}
  assess_breathing:
    label: assess the breathing
    params: [P]
    methods:
      with_oxygen_if_low: {steps: [check_breathing(P), correct_oxygen(P)]}
  keep_airway:
    label: keep the airway open
    params: [P]
    methods:
      open_already: {needs: P.airway != noisy, steps: []}
      by_hand:
        needs: P.airway = noisy
        steps: [call_for_help, {do: open_airway(P), critical: true}]
  correct_oxygen:
    label: bring the SpO2 to its target
    params: [P]
    methods:
      on_target: {needs: [P.spo2_scale = 1, P.spo2 >= P.target_low], steps: []}
      below_target:
        needs: [P.spo2_scale = 1, P.spo2 < P.target_low]
        steps: {do: give_oxygen(P), critical: true}
      on_the_lower_target:
        needs: [P.spo2_scale = 2, P.spo2 >= P.target_low]
        steps: []
        avoid:
          - &too_much_oxygen
            do: leave_oxygen_on_full(P)
            why: In hypercapnic respiratory failure the target is 88 to 92%, and more can make carbon dioxide build up.
      below_the_lower_target:
        needs: [P.spo2_scale = 2, P.spo2 < P.target_low]
        steps: {do: give_oxygen(P), critical: true}
        avoid: [*too_much_oxygen]
        debrief:
          - Why is this patient's SpO2 target lower, and what does that change in the score?
  assess_circulation:
    label: assess the circulation
    params: [P]
    methods:
      with_access: {steps: [check_circulation(P), secure_access(P)]}
  assess_disability:
    label: assess disability
    params: [P]
    methods:
      with_glucose: {steps: {any_order: [check_disability(P), check_glucose(P)]}}
  review_chart:
    label: review the drug chart
    params: [P]
    methods:
      no_allergy:
        needs: no_known_allergy(P)
        steps: {any_order: [read_chart(P), check_allergies(P)]}
      with_an_allergy:
        needs: penicillin_allergy(P)
        odds: 0.4
        steps: {any_order: [read_chart(P), check_allergies(P)]}
        avoid:
          - {do: give_penicillin(P), why: The patient is allergic to penicillin.}
  hand_over:
    label: hand over with SBAR
    params: [P]
    debrief:
      - Did whoever took over know what you wanted, and by when?
    data:
      sources:
        - title: East London NHS Foundation Trust, communication tools
          url: https://qi.elft.nhs.uk/collection/qi-tools/communication-tools
    methods:
      sbar:
        steps: [say_situation(P), say_background(P), say_assessment(P), say_recommendation(P), ask_for_read_back]
