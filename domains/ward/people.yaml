# Who is in the bed. Each patient has exactly one `illness`, whose offer holds the vital signs, findings, trends and
# triggers. Why they were admitted is drawn apart from it, so the brief gives nothing away.

services:
  illness: {about: What is making the patient worse. Each offer of it excludes the others.}

types:
  patient:
    is: scored
    agent: true
    attrs:
      person:
        - {name: Mrs Okafor, he: she, him: her, his: her}
        - {name: Mrs Whitlock, he: she, him: her, his: her}
        - {name: Ms Rahman, he: she, him: her, his: her}
        - {name: Ms Novak, he: she, him: her, his: her}
        - {name: Mr Bevan, he: he, him: him, his: his}
        - {name: Mr Chaudhry, he: he, him: him, his: his}
        - {name: Mr Lindqvist, he: he, him: him, his: his}
        - {name: Mr Adeyemi, he: he, him: him, his: his}
      age: 45..88
    props:
      - a manikin in a gown
      - an observation chart
  unwell_patient:
    is: patient
    can: [become_confused, become_drowsy, arrest, regain_pulse]
    attrs:
      glucose: {value: 5.2..8.9, unit: mmol/L, min: 0.8, max: 20}
      lactate: {value: 0.8..1.6, unit: mmol/L, min: 0.5, max: 12}
      # What changes with the patient's state is an attribute, which the findings quote.
      airway: clear
      chest: "clear, with equal air entry"
      skin: "warm, with normal colour"
      pupils: "equal, of normal size, and react to light"
    findings:
      check_airway: The airway is ${Self.airway}.
      check_breathing: The chest is ${Self.chest}. The prescribed SpO2 target is ${Self.target_low} to ${Self.target_high}%.
      check_circulation: The skin is ${Self.skin}.
      check_disability: The pupils are ${Self.pupils}.
      expose: There is no rash, bleeding or sign of infection, front or back.
      check_allergies: The wristband and the chart show no known allergy.
      record_ecg: The rhythm is ${Self.rhythm}.
    computed:
      rhythm:
        of: pulse
        bands: {..0: asystole, 1..59: sinus bradycardia, 60..100: sinus rhythm, 101..: sinus tachycardia}
    props:
      - a drug chart

  with_usual_lungs:
    is: [septic_patient, chest_patient, reacting_patient, hypoglycaemic_patient, sedated_patient, allergic_patient]
    attrs:
      background: [has high blood pressure, has arthritis, has an underactive thyroid, lives alone]

objects:
  medical_patient:
    is: with_usual_lungs
    label: patient
    never_in: surgical_ward
    attrs:
      admission: [came in two days ago after a fall, came in yesterday with back pain, came in three days ago with a leg ulcer]
  surgical_patient:
    is: [with_usual_lungs, wound_patient]
    label: patient
    never_in: [medical_ward, admissions_unit]
    attrs:
      admission: [had a hip replaced four days ago, had bowel surgery five days ago, had a broken ankle fixed four days ago]
  hypercapnic_patient:
    about: Scored on SpO2 scale 2, with a target of 88 to 92%.
    is: [septic_patient, hypercapnic_chest_patient, hypoglycaemic_patient, sedated_patient, allergic_patient]
    label: patient
    odds: 0.5
    never_in: surgical_ward
    attrs:
      age: 58..86
      spo2: 89..92
      spo2_scale: 2
      chest: "quiet, with no wheeze"
      admission: [came in two days ago after a fall, came in yesterday with back pain]
      background: has COPD with hypercapnic respiratory failure

actions:
  become_confused:
    params: [P]
    by: P
    changes: {P.consciousness: {to: confused, if: P.consciousness = alert}}
    tell: $P mutters, and plucks at the sheet.
  become_drowsy:
    params: [P]
    by: P
    attrs: {consciousness: responds to pain}
    tell: ${P}'s eyes close, and ${P.he} lies still.
