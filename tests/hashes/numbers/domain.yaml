# Every key of numbers, time and findings. It is model-written, and no guide to treatment.
name: numbers
vitals: {sbp: {label: Systolic pressure}, pulse: , response: }
values: {avpu: [alert, drowsy, unresponsive]}
services: [ill, {bleeding: {is: ill}}, {overdose: {is: ill}}, arrested, fluid, antidote, pads, mask]
states: [lying(Who)]
objects:
  patient:
    agent: true
    can: [arrest, vomit]
    attrs:
      weight: {value: 50..90, unit: kg}
      sbp: {value: 84..90, unit: mmHg, min: 0, max: 250}
      pulse: 105..130
      response: drowsy
    computed:
      volume: {value: "min(5 * weight, 400)", unit: mL}
      points: {of: pulse, bands: {..90: 0, 91..110: 1, 111..: 2}}
      score: points + round(abs(sbp - 120) / 20)
    findings: {look: $Self looks well.}
    offers:
      - service: bleeding
        findings: {look: $Self is pale.}
        trends: {sbp: {by: -2, per: 1 min, while: not lying(Self), limit: 40}}
        triggers: {when: sbp < 60, do: arrest(Self)}
      - service: overdose
        odds: 2
        computed: {points: {of: response, bands: {alert: 0, else: 3}}}
        findings: {look: $Self has small pupils.}
      - service: arrested
        findings: {look: $Self does not breathe.}
        triggers: {when: pulse < 20, then: resuscitate(Self)}
  saline: {offers: fluid, odds: 3}
  plasma: {offers: fluid}
  naloxone: {offers: antidote}
  defibrillator: {offers: pads}
  suction: {offers: mask}
actions:
  look: {params: [P]}
  take_pressure: {params: [P], reveals: P.sbp, takes: 30 s}
  lay_down: {params: [P], effects: lying(P)}
  bolus:
    params: [P]
    needs: [fluid, P.weight >= 55]
    takes: 1 min
    changes: {P.sbp: {by: 7}, P.pulse: {by: -8..-4, over: 2 min}}
    tell: Give ${P.volume} mL.
  reverse:
    params: [P]
    needs: antidote
    changes: {P.response: {to: alert, if: overdose(P)}}
  arrest: {params: [P], by: P, effects: arrested(P), attrs: {pulse: 0, response: unresponsive}}
  vomit: {params: [P], by: P}
  shock: {params: [P], needs: pads}
  clear_airway: {params: [P], needs: mask}
tasks:
  resuscitate: {params: [P], methods: {cpr: {steps: {do: shock(P), critical: true}}}}
  treat:
    params: [P]
    methods:
      fill:
        needs: bleeding(P)
        odds: 2
        steps:
          - lay_down(P)
          - {repeat: [bolus(P), take_pressure(P)], until: P.sbp >= 100, min: 0, max: 5}
      wake:
        needs: overdose(P)
        steps: {do: reverse(P), within: 2 min, if_missed: vomit(P), then: clear_airway(P)}
templates:
  case:
    needs: ill(P)
    anytime: [look(P), take_pressure(P)]
    steps: treat(P)
translations:
  nl:
    objects.patient.findings.look: $Self ziet er goed uit.
    objects.patient.offers.bleeding.findings.look: $Self is bleek.
    objects.patient.offers.overdose.findings.look: $Self heeft kleine pupillen.
    objects.patient.offers.arrested.findings.look: $Self ademt niet.
    actions.bolus.tell: Geef ${P.volume} mL.
    vitals.sbp.label: Bovendruk
checks: {untranslated-name: off}
