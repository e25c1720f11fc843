# Anaphylaxis, found on arrival or set off by giving penicillin to someone allergic. Untreated, it kills in minutes.

services:
  reaction: {about: What adrenaline helps.}
  anaphylaxis: {is: [illness, reaction]}
  early_anaphylaxis: {is: anaphylaxis, label: anaphylaxis without shock}
  anaphylactic_shock: {is: anaphylaxis}
  penicillin_allergy:
  # A service of its own, since a method that needs only the lack of an allergy would always rank first.
  no_known_allergy: {excludes: penicillin_allergy}
  penicillin_reaction: {is: reaction, label: reacting to penicillin, about: Only `react` starts it.}

types:
  adrenaline_patient:
    is: unwell_patient
    can: breathe_more_easily
    attrs: {adrenaline_doses: 0}
    computed:
      adrenaline_dose: {value: 500, unit: micrograms}
      adrenaline_volume: {value: adrenaline_dose / 1000 micrograms/mL, unit: mL}
      watch_hours: {of: adrenaline_doses, bands: {..1: 2, 2..2: 6, 3..: 12}}
  reacting_patient:
    is: adrenaline_patient
    offers:
      - service: early_anaphylaxis
        difficulty: [0, 0.5]
        excludes: illness
        tell: &unwell $Self is in bed, and looks unwell.
        attrs:
          breaths: 23..27
          spo2: 90..93
          sbp: 92..102
          pulse: 108..122
          airway: "narrowed: the voice is hoarse, and the lips and tongue are swollen"
          chest: wheezy on both sides
          skin: "flushed, with raised red weals"
        findings:
          speak_to: $Self began to itch a few minutes ago, soon after a new drip was put up.
          expose: There are raised red weals on the chest and arms.
          read_chart: &new_drug The first dose of an iron infusion was started ten minutes ago. There is no insulin or opioid.
        moulage: Red weals on the chest and arms, puffy lips, and a drip that is running.
        trends: &trends
          sbp:
            - {by: -3, per: 1 min, limit: 45, while: &untreated [Self.adrenaline_doses = 0, not had_arrest(Self)]}
            # One dose may not be enough.
            - {by: -1, per: 1 min, limit: 45, while: [Self.adrenaline_doses = 1, Self.sbp < 100, not had_arrest(Self)]}
          pulse: {by: 2, per: 1 min, limit: 155, while: *untreated}
          breaths: {by: 1, per: 2 min, limit: 38, while: *untreated}
          spo2: {by: -1, per: 1 min, limit: 72, while: *untreated}
        triggers: &triggers
          - {when: [Self.adrenaline_doses > 0, Self.sbp >= 100], do: breathe_more_easily(Self)}
          - {when: [Self.sbp < 62, not had_arrest(Self)], do: become_drowsy(Self)}
          - {when: [Self.sbp < 50, not had_arrest(Self)], do: arrest(Self), then: resuscitate(Self)}
      - service: anaphylactic_shock
        difficulty: [0.5, 1]
        excludes: illness
        tell: *unwell
        attrs:
          breaths: 28..32
          spo2: 86..90
          sbp: 72..80
          pulse: 124..138
          airway: "narrowed: there is stridor, and the tongue is swollen"
          chest: wheezy on both sides
          skin: pale and clammy
        findings:
          speak_to: $Self was well until a few minutes ago, when a new drip was put up.
          expose: There is no rash. A drip runs into the left arm.
          read_chart: *new_drug
        moulage: A pale, damp face with no rash, and a drip that is running.
        debrief:
          - There was no rash. Why did that not rule anaphylaxis out?
        trends: *trends
        triggers: *triggers
  allergic_patient:
    is: adrenaline_patient
    can: react
    offers:
      - no_known_allergy
      - service: penicillin_allergy
        findings:
          check_allergies: A red wristband and the chart both say that penicillin once made ${Self.his} throat swell.
        props:
          - a red allergy wristband, under the sleeve
        triggers:
          - {when: [had_penicillin(Self), not arrested(Self)], do: react(Self), then: give_first_adrenaline(Self)}
      - service: penicillin_reaction
        trends: *trends
        # These name their own service, so that a pack tells them from those of the illness.
        triggers:
          - {when: [penicillin_reaction(Self), Self.adrenaline_doses > 0, Self.sbp >= 100], do: breathe_more_easily(Self)}
          - when: [penicillin_reaction(Self), Self.sbp < 50, not had_arrest(Self)]
            do: arrest(Self)
            then: resuscitate(Self)

actions:
  react:
    params: [P]
    by: P
    effects: penicillin_reaction(P)
    attrs:
      airway: "narrowed: there is stridor, and the tongue is swollen"
      chest: wheezy on both sides
      skin: "flushed, with raised red weals"
    changes:
      P.sbp: {by: -10, over: 1 min}
      P.spo2: {by: -5, over: 1 min}
      P.breaths: {by: 5, over: 1 min}
    tell: $P claws at ${P.his} throat, and fights for breath.
  breathe_more_easily:
    params: [P]
    by: P
    attrs: {airway: "clear, and the swelling is going down", chest: only faintly wheezy, skin: warmer, consciousness: alert}
    tell: $P looks easier.
  give_adrenaline:
    label: give adrenaline into muscle
    params: [P]
    needs: adrenaline(Drug)
    takes: 30 s
    changes:
      P.adrenaline_doses: {by: 1}
      P.sbp: {by: 22..26, over: 4 min, if: &helps [reaction(P), P.sbp < 120, not arrested(P)]}
      P.breaths: {by: -5, over: 4 min, if: [reaction(P), P.breaths > 20]}
      P.spo2: {by: 2, over: 4 min, if: [reaction(P), P.spo2 < P.target_low, not arrested(P)]}
      P.pulse:
        - {by: -10, over: 4 min, if: *helps}
        - {by: 20, over: 2 min, if: [not reaction(P), not arrested(P)]}
    tell: >-
      Give ${P.adrenaline_dose} micrograms of adrenaline into the muscle of the outer thigh. That is ${P.adrenaline_volume} mL
      of 1 mg/mL.
  position:
    label: lay the patient down, with legs raised
    params: [P]
    takes: 10 s
    tell: Lay $P flat with the legs raised, or half-sitting if the breathing needs it. Make no sudden change of posture.
  give_rapid_fluid:
    label: run in fluid as fast as it will go
    params: [P]
    needs: fluid(Fluid)
    takes: 30 s
    changes: {P.sbp: {by: 5, over: 5 min, if: [P.sbp < 125, not arrested(P)]}}
    tell: Start a rapid bolus of $Fluid by vein. The volume is by local policy.
  reassess_at_five_minutes:
    about: The steps since the dose have taken the first half of the 5 minutes.
    label: reassess 5 minutes after the first dose
    params: [P]
    takes: 2 min 30 s
    reveals: &response [P.breaths, P.spo2, P.sbp, P.pulse]
    tell: &reassess Stay with $P, and reassess airway, breathing and circulation 5 minutes after the dose.
  reassess_second_dose:
    label: reassess 5 minutes after a second dose
    params: [P]
    takes: 4 min 30 s
    reveals: *response
    tell: *reassess
  plan_watch:
    label: arrange hours of close watching
    params: [P]
    tell: Arrange to watch $P for at least ${P.watch_hours} hours after the signs have gone.
  declare_refractory:
    label: tell the team that two doses have failed
    params: [P]
    tell: Tell the team that two doses have not worked. They go on by the algorithm for that.
  stand_up:
    label: stand the patient up
    params: [P]
    changes: {P.sbp: {by: -15, if: [reaction(P), not arrested(P)]}}
  give_antihistamine: {label: give an antihistamine first, params: [P]}
  give_steroid: {label: give a steroid as routine, params: [P]}

tasks:
  treat_anaphylaxis:
    label: treat anaphylaxis
    params: [P]
    debrief:
      - Which signs made this anaphylaxis, and how long did the first dose take?
      - When is a second dose due, and what if that fails too?
    data:
      sources:
        - title: Resuscitation Council UK (2021), emergency treatment of anaphylaxis, as UKONS reports it
          url: https://ukons.org/news-events/resuscitation-council-update-on-anaphylaxis/
        - {title: "BMJ Best Practice, anaphylaxis", url: "https://bestpractice.bmj.com/topics/en-gb/3000099"}
    methods:
      before_shock:
        difficulty: [0, 0.5]
        needs: early_anaphylaxis(P)
        steps:
          - give_first_adrenaline(P)
          - assess_breathing(P)
          - assess_circulation(P)
          - follow_adrenaline(P)
      in_shock:
        difficulty: [0.5, 1]
        needs: anaphylactic_shock(P)
        steps:
          - give_first_adrenaline(P)
          - assess_breathing(P)
          - assess_circulation(P)
          - support_circulation(P)
          - follow_adrenaline(P)
  give_first_adrenaline:
    label: treat what threatens life, at once
    params: [P]
    methods:
      with_help_on_its_way:
        steps:
          - any_order:
              - {do: call_emergency_team, critical: true}
              - stop_infusions(P)
              - position(P)
              - {do: give_adrenaline(P), critical: true, within: 3 min}
        avoid:
          - {do: stand_up(P), why: A sudden change of posture can stop the heart.}
          - {do: give_antihistamine(P), why: "It does nothing for the airway, breathing or circulation, and delays adrenaline."}
          - {do: give_steroid(P), why: "Steroids are no longer advised as routine, and they delay adrenaline."}
  support_circulation:
    label: support the circulation
    params: [P]
    methods:
      with_fluid: {steps: give_rapid_fluid(P)}
  follow_adrenaline:
    label: reassess, and repeat if need be
    params: [P]
    methods:
      up_to_two_doses:
        steps:
          - reassess_at_five_minutes(P)
          - repeat: [{do: give_adrenaline(P), critical: true}, give_rapid_fluid(P), reassess_second_dose(P)]
            until: P.sbp >= 100
            min: 0
            max: 1
          - judge_adrenaline(P)
  judge_adrenaline:
    label: decide what comes next
    params: [P]
    methods:
      better: {needs: P.sbp >= 100, steps: plan_watch(P)}
      refractory: {needs: P.sbp < 100, steps: declare_refractory(P)}
