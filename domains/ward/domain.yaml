# The deteriorating adult: the exercises, and which illness leads to which care. docs/ward.md lists the sources.
format: 1
name: ward
label: the deteriorating adult
about: >-
  Model-written from UK guidance (Royal College of Physicians, Resuscitation Council UK, NICE and NHS bodies), much of it
  read in copies or at second hand, and not reviewed by a clinician. It is for training only, and local policy outranks it.
  How fast a patient worsens or responds, and most time limits, are this domain's own. Use no real drugs or needles, and
  give compressions only to a manikin. NEWS2 is © Royal College of Physicians 2017.
data: {region: UK, guidance_year: 2025}

vitals:
  breaths: {label: Breathing rate}
  spo2: {label: SpO2}
  inspired: {label: Air or oxygen}
  sbp: {label: Systolic pressure}
  pulse: {label: Pulse}
  consciousness: {label: Consciousness}
  temperature: {label: Temperature}
  glucose: {label: Glucose}
  news2: {label: NEWS2}

# Who does what is the domain's own. A step that names nobody is anyone's.
players:
  nurse:
    count: 2
    brief: >-
      You are one of two nurses in this bay. The nurses go to the patient first, keep the score and make the calls that it asks for.
      Agree who does what, and say aloud what you find.
  doctor:
    label: resident doctor
    brief: >-
      You are the most junior doctor of the team, and happen to be on the ward. You choose any antibiotic, and hand over at the end.
      Your being here does not replace the call for senior help.

templates:
  deteriorating_patient:
    about: Four illnesses that begin alike. Only the findings tell them apart.
    label: respond to a patient who is getting worse
    brief:
      - >-
        You are asked to see ${P}, aged ${P.age}, who ${P.admission} and ${P.background}. A healthcare assistant thinks that
        something is wrong. Do what you would really do, and say it aloud.
      - >-
        ${P}, aged ${P.age}, ${P.admission} and ${P.background}. A visitor tells you that ${P.he} is not ${P.him}self.
        Do what you would really do, and say it aloud.
    needs: illness(P)
    anytime:
      - speak_to(P)
      - check_airway(P)
      - check_breathing(P)
      - check_circulation(P)
      - check_disability(P)
      - check_glucose(P)
      - expose(P)
      - read_chart(P)
      - check_allergies(P)
      - take_observations(P)
      - score_news2(P)
      - measure_lactate(P)
      - record_ecg(P)
      - secure_access(P)
      - call_for_help
    steps: [{do: approach(P), by: nurse}, find_and_treat(P), {do: hand_over(P), by: doctor}]
    debrief:
      - What else could it have been, and which finding ruled that out?
      - How did you know whether your treatment was working?
  set_of_observations:
    about: Scoring alone. The numbers are drawn each by itself, and worsen over hours.
    label: score a set of observations
    players: []
    odds: 0.2
    brief: >-
      Observations are due for ${P}, aged ${P.age}. The chart says to use SpO2 scale ${P.spo2_scale}. Take them, work out
      NEWS2, and act on the score.
    needs: due_for_observations(P)
    anytime: [take_observations(P), score_news2(P)]
    steps: [take_observations(P), escalate(P)]

# A first hint names the task that the next step stands in. So a task whose label names an illness holds only other tasks.
tasks:
  find_and_treat:
    about: What threatens life is treated at the letter where it is found, so each illness breaks into ABCDE at its own place.
    label: find the cause and treat it
    params: [P]
    methods:
      for_sepsis:
        needs: sepsis(P)
        steps:
          - assess_airway_and_breathing(P)
          - assess_circulation(P)
          - correct_pressure(P)
          - assess_disability(P)
          - expose(P)
          - {do: escalate(P), by: nurse}
          - review_chart(P)
          - treat_sepsis(P)
        avoid:
          - &no_adrenaline
            do: give_adrenaline(P)
            why: Nothing points to anaphylaxis, and adrenaline strains the heart.
          - &no_naloxone
            do: give_naloxone(P)
            why: It is for slow breathing after an opioid, and not for drowsiness alone.
      for_anaphylaxis:
        needs: anaphylaxis(P)
        steps:
          - check_airway(P)
          - treat_anaphylaxis(P)
          - assess_disability(P)
          - expose(P)
          - review_chart(P)
          - score_news2(P)
        avoid: [*no_naloxone]
      for_hypoglycaemia:
        needs: hypoglycaemia(P)
        steps:
          - assess_airway_and_breathing(P)
          - check_circulation(P)
          - assess_disability(P)
          - treat_hypoglycaemia(P)
          - expose(P)
          - review_chart(P)
          - {do: escalate(P), by: nurse}
        avoid: [*no_adrenaline, *no_naloxone]
      for_opioid_toxicity:
        needs: opioid_toxicity(P)
        steps:
          - check_airway(P)
          - treat_opioid_toxicity(P)
          - check_glucose(P)
          - expose(P)
          - score_news2(P)
        avoid: [*no_adrenaline]
