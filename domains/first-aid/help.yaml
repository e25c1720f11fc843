# Calling for help. Where there is a helper, the helper calls.

tasks:
  get_help:
    label: call for help
    params: [Patient]
    debrief:
      - Why did you call when you did, and what did the person on the line most need to know?
    data:
      sources:
        - title: St John Ambulance, the primary survey
          url: https://sja.org.uk/get-advice/how-to/how-to-do-the-primary-survey
    methods:
      ask_for_advice:
        difficulty: [0, 0.4]
        needs: minor_burn(Patient)
        steps: seek_advice(Patient)
      call_yourself:
        difficulty: [0.1, 0.6]
        needs: [emergency(Patient), not helper]
        steps:
          - {do: call_ambulance(Patient), critical: true}
      # The second need evens the count of needs already met, so that the level decides between the two ways to call.
      have_someone_call:
        difficulty: [0.55, 1]
        needs: [emergency(Patient), not minor_burn(Patient), helper(Helper)]
        steps:
          - {do: "ask_to_call(Helper, Phone)", critical: true}
          - make_the_call(Helper, Phone)
        debrief:
          - How did you make sure that the call had really been made?

actions:
  seek_advice:
    label: get medical advice
    params: [Patient]
    needs: phone(Phone)
    tell: Use $Phone to get medical advice for $Patient. A burn this small needs no ambulance.
  call_ambulance:
    label: call an ambulance
    params: [Patient]
    needs: phone(Phone)
    tell: Call 999 or 112 with $Phone on speaker. Say where you are, what has happened and how $Patient is.
  ask_to_call:
    label: have someone call
    params: [Helper, Phone]
    needs: [helper(Helper), phone(Phone)]
    tell: Tell $Helper to call 999 or 112 on $Phone, what to say, and to report back.
  update_the_call:
    label: report the change
    params: [Patient]
    needs: phone(Phone)
    tell: See that the ambulance service is told at once, on $Phone, that $Patient has got worse.
  report_the_arrest:
    params: [Patient]
    needs: phone(Phone)
    tell: >-
      Without stopping CPR, see that the ambulance service is told on $Phone that $Patient is not breathing. Send
      anyone who is there for an AED.
  make_the_call:
    params: [Who, Phone]
    by: Who
    tell: $Who makes the call, and reports that an ambulance is on its way.
