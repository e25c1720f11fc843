# Where neglect ends. The drill goes as far as the first response; advanced life support is the team's.

states:
  arrested(P): {label: in cardiac arrest}
  # Every illness's trends end with an arrest, since the team is there from then on.
  had_arrest(P): {label: previously arrested}

actions:
  arrest:
    params: [P]
    by: P
    effects: [arrested(P), had_arrest(P)]
    attrs:
      breaths: 0
      spo2: 0
      sbp: 0
      pulse: 0
      consciousness: unresponsive
      airway: silent
      chest: not moving
      skin: "grey, and there is no pulse"
    tell: $P goes limp and grey, gasps once, and stops breathing.
  regain_pulse:
    params: [P]
    by: P
    effects: not arrested(P)
    attrs:
      breaths: 10
      spo2: 90
      inspired: oxygen
      sbp: 80
      pulse: 124
      consciousness: responds to pain
      airway: held open by the team
      chest: moving again
      skin: pale and cool
    tell: The team arrives and joins in. $P has a pulse again, and the cause still has to be treated.
  start_cpr:
    label: start CPR
    params: [P]
    takes: 2 min
    tell: Start CPR, and keep it up until the team takes over.

tasks:
  resuscitate:
    label: respond to a cardiac arrest
    params: [P]
    debrief:
      - Which signs came before the arrest, and when could it have been prevented?
    methods:
      call_and_cpr:
        steps:
          - any_order:
              - {do: call_emergency_team, critical: true, within: 3 min}
              - {do: start_cpr(P), critical: true, within: 1 min}
          - regain_pulse(P)
