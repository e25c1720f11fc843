# Calling for help.

tasks:
  get_help:
    label: call for help
    params: [Patient]
    methods:
      ask_for_advice:
        difficulty: [0, 0.4]
        needs: minor_burn(Patient)
        steps: seek_advice(Patient)
      call_yourself:
        difficulty: [0.2, 0.75]
        needs: emergency(Patient)
        steps: {do: call_ambulance(Patient), critical: true}
      have_someone_call:
        difficulty: [0.55, 1]
        needs: [emergency(Patient), not cardiac_arrest(Patient)]
        steps:
          - do: ask_to_call(Helper, Phone)
            critical: true
          - make_the_call(Helper, Phone)
      call_and_fetch_a_defibrillator:
        difficulty: [0.7, 1]
        needs: cardiac_arrest(Patient)
        steps:
          - do: send_for_defibrillator(Helper, Phone)
            critical: true
          - make_the_call(Helper, Phone)

actions:
  seek_advice:
    params: [Patient]
    needs: phone(Phone)
    tell: Use $Phone to get medical advice for $Patient. A burn this small needs no ambulance.
  call_ambulance:
    label: call an ambulance
    params: [Patient]
    needs: [phone(Phone), hurt_by(Patient, Source)]
    tell: Call 999 or 112 with $Phone on speaker. Say where you are, how $Patient is, and what happened with $Source.
  ask_to_call:
    params: [Helper, Phone]
    needs: [helper(Helper), phone(Phone)]
    tell: Tell $Helper to call 999 or 112 on $Phone, what to say, and to report back.
  send_for_defibrillator:
    params: [Helper, Phone]
    needs: [helper(Helper), phone(Phone)]
    tell: Tell $Helper to call 999 or 112 on $Phone, and then to fetch the nearest defibrillator.
  make_the_call:
    params: [Who, Phone]
    by: Who
    tell: $Who makes the call, and reports that an ambulance is on its way.
