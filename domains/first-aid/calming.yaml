# Calming the casualty. The sources say only "reassure"; how to do so is this domain's own.

tasks:
  calm_victim:
    label: calm the casualty
    params: [Patient]
    methods:
      reassure:
        difficulty: [0, 0.45]
        needs: anxious(Patient)
        steps: [introduce_yourself(Patient), explain_each_step(Patient)]
      put_at_ease:
        difficulty: [0, 0.45]
        needs: embarrassed(Patient)
        steps: [introduce_yourself(Patient), take_it_seriously(Patient)]
      reorient:
        difficulty: [0.5, 0.8]
        needs: groggy(Patient)
        steps: [introduce_yourself(Patient), repeat_what_happened(Patient)]
      persuade:
        difficulty: [0.45, 0.9]
        needs: reluctant(Patient)
        steps: [introduce_yourself(Patient), explain_why(Patient)]
      talk_down:
        difficulty: [0.55, 1]
        needs: panic(Patient)
        steps: [get_attention(Patient), slow_the_breathing(Patient), explain_each_step(Patient)]
        avoid:
          - {do: hold_down(Patient), why: It makes the panic worse.}
      settle_the_onlooker:
        difficulty: [0.7, 1]
        needs: anxious(Patient)
        steps: [give_a_job(Onlooker), introduce_yourself(Patient), explain_each_step(Patient)]

actions:
  introduce_yourself:
    params: [Patient]
    needs: responsive(Patient)
    tell: Tell $Patient calmly that you know first aid and will stay with ${Patient.him}.
  explain_each_step:
    params: [Patient]
    needs: responsive(Patient)
    tell: Explain what you are doing and why. Answer honestly, and promise nothing that you cannot know.
  take_it_seriously:
    params: [Patient]
    needs: embarrassed(Patient)
    tell: Say kindly that it could happen to anyone, and that a burn is worth treating properly.
  repeat_what_happened:
    params: [Patient]
    needs: groggy(Patient)
    tell: In short sentences, tell $Patient where ${Patient.he} is and what happened, as often as ${Patient.he} asks.
  explain_why:
    params: [Patient]
    needs: reluctant(Patient)
    tell: Hear $Patient out, then explain that the full 20 minutes of water limits the damage.
  get_attention:
    params: [Patient]
    needs: panic(Patient)
    tell: Get down to ${Patient.name}'s eye level, use ${Patient.his} name, and speak slowly and firmly.
  slow_the_breathing:
    params: [Patient]
    needs: panic(Patient)
    tell: Ask $Patient to breathe slowly along with you until ${Patient.he} can listen.
  give_a_job:
    params: [Onlooker]
    needs: agitated(Onlooker)
    tell: Ask $Onlooker firmly to stand back and keep other people away.

  # Mistakes
  hold_down:
    label: shout at $Patient or hold ${Patient.him} down
    params: [Patient]
