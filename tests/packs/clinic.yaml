# A small model-written domain with all that numbers add to a pack. It is no clinical guidance.
name: clinic
services: [unwell, {shocked: {is: unwell}}, {sedated: {is: unwell}}, fluid, antidote, shocks, cuff]
states: [on_oxygen(P)]
values: {level: {alert: {label: wide awake}, unresponsive: }}
vitals: {sbp: {label: Systolic pressure}, pulse: , temperature: , response: , score: }
objects:
  patient:
    agent: true
    can: [arrest, groan]
    attrs:
      weight: {value: 70, unit: kg}
      sbp: {value: 120, unit: mmHg, min: 0}
      pulse: {value: 120, unit: /min}
      temperature: {value: 37.0, unit: °C}
      response: alert
    computed:
      volume: {value: "min(5 * weight, 400)", unit: mL}
      energy: {value: 2 * weight, unit: J}
      pulse_points: {of: pulse, bands: {..90: 0, 91..110: 1, 111..: 2}}
      sbp_points: {of: sbp, bands: {..90: 3, 91..: 0}}
      score: pulse_points + sbp_points
    findings: {look: $Self looks well., check_pupils: The pupils are equal.}
    offers:
      - service: shocked
        attrs: {sbp: 88}
        findings: {look: "$Self is clammy, and ${Self.response}."}
        trends: {sbp: {by: -2, per: 1 min}}
        triggers:
          - {when: Self.sbp < 80, do: groan(Self)}
          - {when: Self.sbp < 60, do: arrest(Self), then: resuscitate(Self)}
      - service: sedated
        difficulty: 1
        findings: {check_pupils: The pupils are pinpoint.}
  saline: {offers: fluid}
  ampoule: {offers: antidote}
  defibrillator: {offers: shocks}
  monitor: {offers: cuff}
actions:
  look: {params: [P], label: look, tell: Look at $P., takes: 15 s}
  check_pupils: {params: [P], label: check the pupils}
  take_pressure: {params: [P], needs: cuff, label: take the pressure, tell: Take the pressure., reveals: P.sbp, takes: 15 s}
  bolus:
    params: [P]
    needs: fluid
    label: give fluid
    takes: 1 min
    changes: {P.sbp: {by: 7}, P.pulse: {by: -6}}
    tell: Give ${P.volume} mL of fluid.
  reverse: {params: [P], needs: antidote}
  groan: {params: [P], by: P, tell: $P groans.}
  arrest:
    params: [P]
    by: P
    tell: $P stops breathing.
    changes: {P.pulse: {to: 0}, P.response: {to: unresponsive}}
  compress: {params: [P], tell: Press on the chest.}
  shock: {params: [P], needs: shocks, tell: "Shock with ${P.energy} J."}
tasks:
  resuscitate:
    params: [P]
    methods: {cpr: {steps: [{do: compress(P), critical: true}, shock(P)]}}
  treat:
    params: [P]
    methods:
      fill:
        needs: shocked(P)
        steps:
          - {repeat: [bolus(P), take_pressure(P)], until: P.sbp >= 100, max: 5, critical: true, within: 10 min}
      wake: {needs: sedated(P), steps: reverse(P)}
templates:
  case:
    needs: shocked(P)
    brief: You are called to $P.
    anytime: [take_pressure(P), look(P), check_pupils(P)]
    steps: [look(P), take_pressure(P), treat(P)]
