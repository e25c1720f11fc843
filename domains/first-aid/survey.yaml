# The primary survey: response, airway, breathing, circulation.

tasks:
  ensure_abc:
    label: primary survey
    params: [Patient]
    methods:
      awake:
        difficulty: [0, 0.5]
        needs: alert(Patient)
        steps:
          - ask_what_happened(Patient)
          - {do: watch_breathing(Patient), critical: true}
          - look_for_bleeding(Patient)
      dazed:
        difficulty: [0.5, 0.8]
        needs: groggy(Patient)
        steps:
          - ask_what_happened(Patient)
          - test_awareness(Patient)
          - {do: watch_breathing(Patient), critical: true}
          - look_for_bleeding(Patient)
      airway_at_risk:
        difficulty: [0.65, 0.95]
        needs: [alert(Patient), dry_cough(Patient)]
        steps:
          - ask_what_happened(Patient)
          - {do: notice_cough(Patient), critical: true}
          - {do: watch_breathing(Patient), critical: true}
          - look_for_bleeding(Patient)
      unresponsive_but_breathing:
        difficulty: [0.6, 0.9]
        needs: unresponsive_breathing(Patient)
        steps:
          - shake_and_shout(Patient)
          - {do: open_airway(Patient), critical: true}
          - {do: check_breathing(Patient), critical: true, within: 10 s}
          - look_for_bleeding(Patient)
          - {do: recovery_position(Patient), critical: true}
          - get_help(Patient)
        avoid:
          - {do: leave_on_back(Patient), why: The airway can block.}
      not_breathing:
        difficulty: [0.8, 1]
        needs: cardiac_arrest(Patient)
        steps:
          - shake_and_shout(Patient)
          - {do: open_airway(Patient), critical: true}
          - {do: check_breathing(Patient), critical: true, within: 10 s}
          - get_help(Patient)
          - {do: give_cpr(Patient), critical: true}
        avoid:
          - {do: trust_gasps(Patient), why: They are a sign of cardiac arrest.}

actions:
  ask_what_happened:
    label: check for a response
    params: [Patient]
    needs: [responsive(Patient), not danger]
    tell: Speak to $Patient and ask what happened. ${Patient.he} answers, so ${Patient.his} airway is open.
  test_awareness:
    params: [Patient]
    needs: groggy(Patient)
    tell: Ask $Patient simple questions, such as where ${Patient.he} is, and note how well ${Patient.he} answers.
  notice_cough:
    params: [Patient]
    needs: dry_cough(Patient)
    tell: Notice the dry cough. It suggests a damaged airway, so the ambulance service must be told.
  watch_breathing:
    params: [Patient]
    needs: responsive(Patient)
    tell: Check that ${Patient.he} is breathing normally.
  look_for_bleeding:
    params: [Patient]
    tell: Look $Patient over quickly for heavy bleeding. There is none.
  shake_and_shout:
    label: check for a response
    params: [Patient]
    needs: [unresponsive(Patient), not danger]
    tell: Speak loudly to $Patient and gently shake ${Patient.his} shoulders. There is no response.
  open_airway:
    params: [Patient]
    needs: unresponsive(Patient)
    tell: "Open the airway: tilt the head back and lift the chin."
  check_breathing:
    params: [Patient]
    needs: unresponsive(Patient)
    tell: Look, listen and feel for normal breathing.
  recovery_position:
    params: [Patient]
    needs: unresponsive_breathing(Patient)
    tell: Roll $Patient into the recovery position, with the head tilted to keep the airway open.
  give_cpr:
    label: give CPR
    params: [Patient]
    needs: cardiac_arrest(Patient)
    tell: >-
      Give CPR on the manikin: 30 compressions in the middle of the chest, 5 to 6 cm deep, at 100 to
      120 a minute, then 2 breaths. Use a defibrillator as soon as one comes, and go on until help
      takes over.

  # Mistakes
  leave_on_back:
    label: leave $Patient lying on ${Patient.his} back
    params: [Patient]
  trust_gasps:
    label: take the gasps for breathing
    params: [Patient]
