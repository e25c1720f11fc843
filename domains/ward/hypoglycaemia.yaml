# Glucose under 4.0 mmol/L. What to give depends on whether the patient can cooperate and swallow, round by round.

services:
  hypoglycaemia: {is: illness}
  mild_hypoglycaemia: {is: hypoglycaemia}
  severe_hypoglycaemia: {is: hypoglycaemia}
  hypoglycaemic_confusion: {is: severe_hypoglycaemia}
  hypoglycaemic_coma: {is: severe_hypoglycaemia}

states:
  had_sugar(P): {label: given sugar}

types:
  hypoglycaemic_patient:
    is: unwell_patient
    can: [come_round, fit]
    attrs:
      glucagon_doses: 0
      glucose_strength: [10, 20]
    computed:
      glucose_volume: {value: 2000 / glucose_strength, unit: mL}
      slow_carbohydrate: {of: glucagon_doses, bands: {..0: 20, 1..: 40}, unit: g}
    offers:
      - &mild
        service: mild_hypoglycaemia
        difficulty: [0, 0.5]
        excludes: illness
        tell: $Self is in bed, and looks unwell.
        attrs: {glucose: 3.0..3.7, pulse: 92..112, breaths: 16..21, skin: pale and sweaty}
        findings:
          speak_to: $Self has been shaky and light-headed for a quarter of an hour.
          expose: There is no rash or sign of infection. The last meal is on the table, untouched.
          read_chart: Insulin for diabetes was given under the skin before the last meal. There is no opioid, and nothing new.
        moulage: A pale face with beads of sweat, and a full meal tray.
        trends:
          glucose: {by: -0.1, per: 3 min, limit: 0.9, while: not had_sugar(Self)}
          pulse: {by: 1, per: 4 min, limit: 128, while: not had_sugar(Self)}
        triggers:
          - {when: Self.glucose < 2.6, do: become_confused(Self)}
          - &drowsy {when: Self.glucose < 1.7, do: become_drowsy(Self)}
          - &fit {when: Self.glucose < 1.1, do: fit(Self), then: respond_to_a_fit(Self)}
          - &better {when: Self.glucose > 4.0, do: come_round(Self)}
      - <<: *mild
        service: hypoglycaemic_confusion
        difficulty: [0.5, 0.8]
        attrs: {glucose: 2.1..2.7, pulse: 102..118, breaths: 17..22, consciousness: confused, skin: pale and sweaty}
        findings: &found_low
          expose: There is no rash or sign of infection. The last meal is on the table, untouched.
          read_chart: Insulin for diabetes was given under the skin before the last meal. There is no opioid, and nothing new.
        triggers: [*drowsy, *fit, *better]
      - <<: *mild
        service: hypoglycaemic_coma
        difficulty: [0.7, 1]
        attrs:
          glucose: 1.5..1.9
          pulse: 106..122
          consciousness: responds to pain
          airway: noisy
          skin: pale and sweaty
        findings: *found_low
        triggers: [*fit, *better]

actions:
  come_round:
    params: [P]
    by: P
    attrs: {consciousness: alert, airway: clear, skin: "dry, with better colour"}
    changes: {P.pulse: {to: 78..94, over: 3 min}}
    tell: $P looks brighter, and says that ${P.he} feels better.
  fit:
    params: [P]
    by: P
    attrs: {consciousness: unresponsive, airway: noisy}
    tell: $P stiffens and jerks for a minute, and then lies snoring.
  give_juice:
    label: give a sugary drink
    params: [P]
    needs: juice(Drink)
    effects: had_sugar(P)
    takes: 1 min
    changes: {P.glucose: {by: 0.8..1.3, over: 10 min, if: P.consciousness = alert}}
    tell: Give 15 to 20 g of quick carbohydrate, such as 150 to 200 mL of juice.
  give_gel:
    label: give glucose gel
    params: [P]
    needs: glucose_gel(Gel)
    effects: had_sugar(P)
    takes: 1 min
    changes: {P.glucose: {by: 1.0..1.4, over: 10 min}}
    tell: Squeeze 2 tubes of glucose gel inside the gums.
  give_glucagon:
    label: give glucagon
    params: [P]
    needs: glucagon(Drug)
    effects: had_sugar(P)
    takes: 1 min
    changes:
      P.glucose: {by: 2.4..3.0, over: 10 min}
      P.glucagon_doses: {by: 1}
    tell: Give 1 mg of glucagon into muscle.
  give_glucose:
    label: give strong glucose by vein
    params: [P]
    needs: strong_glucose(Bag)
    effects: had_sugar(P)
    takes: 1 min
    changes: {P.glucose: {by: 3.6..5.0, over: 10 min}}
    tell: Give ${P.glucose_volume} mL of ${P.glucose_strength}% glucose by vein.
  retest_glucose:
    label: test the glucose again after 10 minutes
    params: [P]
    needs: glucose_test(Meter)
    takes: 10 min
    reveals: P.glucose
    tell: Test the glucose again after 10 to 15 minutes.
  give_snack:
    label: give a starchy snack
    params: [P]
    needs: snack(Food)
    tell: Give ${P.slow_carbohydrate} g of slow carbohydrate. Two biscuits or a slice of toast hold about 20 g.
  plan_glucose_tests:
    label: arrange regular glucose tests
    params: [P]
    tell: Record what happened, have the doses reviewed, and keep testing the glucose for 24 to 48 hours.
  give_chocolate: {label: give chocolate, params: [P]}
  give_weak_glucose: {label: put up 5% glucose, params: [P]}
  omit_insulin: {label: leave out the next insulin, params: [P]}

tasks:
  treat_hypoglycaemia:
    label: treat hypoglycaemia
    params: [P]
    debrief:
      - How did you choose between the mouth, a muscle and a vein?
      - Why did the glucose fall, and what will keep it from falling again?
    data:
      sources:
        - title: Northern Ireland Formulary, treatment of hypoglycaemia
          url: https://niformulary.hscni.net/formulary/6-0-endocrine/6-1-drugs-used-in-diabetes/6-1-4-treatment-of-hypoglycaemia-2/
        - title: Milton Keynes University Hospital, treatment for hypoglycaemia
          url: https://www.mkuh.nhs.uk/diappbetes/app/diabetic-emergencies/hypoglycaemia/treatment-for-hypoglycaemia/mild-hypo-adults-who-are-conscious-orientated-and-able-to-swallow-but-confused-or-aggressive
    methods:
      found_alert:
        difficulty: [0, 0.5]
        needs: mild_hypoglycaemia(P)
        steps: &rounds
          - {repeat: [raise_glucose(P), retest_glucose(P)], until: P.glucose > 4.0, min: 0, max: 3}
          - follow_glucose(P)
        avoid: &slips
          - {do: give_chocolate(P), why: Its fat slows the sugar down.}
          - {do: give_weak_glucose(P), why: It is too weak to raise the glucose in time.}
          - {do: omit_insulin(P), why: "The next dose is reviewed, and not left out."}
      found_muddled_or_worse:
        difficulty: [0.5, 1]
        needs: severe_hypoglycaemia(P)
        steps: *rounds
        avoid: *slips
  raise_glucose:
    label: raise the glucose
    params: [P]
    methods:
      by_mouth:
        needs: P.consciousness = alert
        steps: {do: give_juice(P), critical: true, within: 5 min}
      with_gel:
        needs: P.consciousness = confused
        steps: {do: give_gel(P), critical: true, within: 5 min}
      with_glucagon:
        needs: [P.consciousness = confused, P.glucagon_doses = 0]
        steps: {do: give_glucagon(P), critical: true, within: 5 min}
      by_vein:
        needs: [P.consciousness != alert, P.consciousness != confused]
        steps:
          - any_order:
              - {do: ask_for_urgent_review, critical: true}
              - in_order: [secure_access(P), {do: give_glucose(P), critical: true, within: 5 min}]
        avoid: &nothing_by_mouth
          - {do: give_juice(P), why: Someone who cannot swallow may breathe it in.}
          - {do: give_gel(P), why: Someone who cannot swallow may breathe it in.}
  follow_glucose:
    label: keep the glucose up
    params: [P]
    methods:
      recovered: {needs: P.glucose > 4.0, steps: [give_snack(P), plan_glucose_tests(P)]}
      still_low: {needs: P.glucose <= 4.0, steps: {do: ask_for_urgent_review, critical: true}}
  respond_to_a_fit:
    label: respond to a fit
    params: [P]
    methods:
      airway_and_glucose:
        steps:
          - any_order: [{do: call_emergency_team, critical: true, within: 2 min}, {do: open_airway(P), critical: true}]
          - check_glucose(P)
          - secure_access(P)
          - {do: give_glucose(P), critical: true}
          - retest_glucose(P)
        avoid: *nothing_by_mouth
