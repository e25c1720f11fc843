# NEWS2, and the response to each score. The bands are those of the National Early Warning Score (NEWS) 2,
# © Royal College of Physicians 2017. This is not the College's chart.

services:
  due_for_observations:
  small_changes: {is: due_for_observations, label: small changes in the observations}
  low_pressure: {is: due_for_observations, label: low pressure with little else}
  any_changes: {is: due_for_observations, label: observations from anywhere on the chart}

types:
  scored:
    about: Anyone whose vital signs are charted. They start as those of a well adult.
    attrs:
      breaths: {value: 14..18, unit: /min, min: 0, max: 45}
      spo2: {value: 96..98, unit: "%", min: 0, max: 100}
      spo2_scale: 1
      inspired: air
      sbp: {value: 118..142, unit: mmHg, min: 0, max: 240}
      pulse: {value: 66..88, unit: /min, min: 0, max: 170}
      consciousness: alert
      temperature: {value: 36.4..37.2, unit: °C, min: 33, max: 41}
    computed:
      breath_points: {of: breaths, bands: {..8: 3, 9..11: 1, 12..20: 0, 21..24: 2, 25..: 3}}
      spo2_points:
        of: spo2_scale
        bands:
          ..1: {of: spo2, bands: {..91: 3, 92..93: 2, 94..95: 1, 96..: 0}}
          2..:
            of: inspired
            bands:
              air: {of: spo2, bands: {..83: 3, 84..85: 2, 86..87: 1, 88..: 0}}
              else: {of: spo2, bands: {..83: 3, 84..85: 2, 86..87: 1, 88..92: 0, 93..94: 1, 95..96: 2, 97..: 3}}
      oxygen_points: {of: inspired, bands: {air: 0, else: 2}}
      pressure_points: {of: sbp, bands: {..90: 3, 91..100: 2, 101..110: 1, 111..219: 0, 220..: 3}}
      pulse_points: {of: pulse, bands: {..40: 3, 41..50: 1, 51..90: 0, 91..110: 1, 111..130: 2, 131..: 3}}
      consciousness_points: {of: consciousness, bands: {alert: 0, else: 3}}
      temperature_points:
        of: temperature
        bands: {..35.0: 3, 35.1..36.0: 1, 36.1..38.0: 0, 38.1..39.0: 1, 39.1..: 2}
      news2: >-
        breath_points + spo2_points + oxygen_points + pressure_points + pulse_points + consciousness_points + temperature_points
      highest_points: >-
        max(max(max(breath_points, spo2_points), max(oxygen_points, pressure_points)),
        max(max(pulse_points, consciousness_points), temperature_points))
      target_low: {of: spo2_scale, bands: {..1: 94, 2..: 88}}
      target_high: {of: spo2_scale, bands: {..1: 98, 2..: 92}}

objects:
  charted_patient:
    is: patient
    label: patient
    can: become_drowsy
    # Draws from the whole chart nearly always score 7 or more, so two offers keep to the lower scores.
    offers:
      - &due
        service: any_changes
        difficulty: [0, 0.3]
        excludes: due_for_observations
        attrs:
          breaths: 8..28
          spo2: 83..99
          spo2_scale: [1, 2]
          inspired: [air, oxygen]
          sbp: 84..224
          pulse: 40..134
          consciousness: [alert, confused]
          temperature: 35.0..39.6
        # A chest infection that nobody has found yet. It is too slow to move a reading in the first five minutes.
        trends:
          spo2: {by: -1, per: 15 min, limit: 75}
          breaths: {by: 1, per: 20 min, limit: 34, while: Self.breaths >= 12}
          pulse: {by: 1, per: 12 min, limit: 145, while: Self.pulse > 50}
          sbp: {by: -1, per: 12 min, limit: 70, while: Self.sbp < 220}
        triggers:
          - {when: Self.spo2 < 78, do: become_drowsy(Self)}
      - <<: *due
        service: small_changes
        odds: 2
        attrs: {breaths: 15..24, spo2: 93..98, sbp: 98..135, pulse: 72..116, temperature: 36.6..38.6}
      - <<: *due
        service: low_pressure
        attrs: {sbp: 84..90, pulse: 76..118}

actions:
  take_observations:
    label: take a full set of observations
    params: [P]
    takes: 1 min
    reveals: [P.breaths, P.spo2, P.inspired, P.sbp, P.pulse, P.consciousness, P.temperature]
    tell: Take a full set of observations.
  score_news2:
    label: work out NEWS2
    params: [P]
    reveals: P.news2
    tell: >-
      Work out NEWS2, on SpO2 scale ${P.spo2_scale}. It is ${P.news2}: breathing ${P.breath_points}, SpO2 ${P.spo2_points},
      oxygen ${P.oxygen_points}, pressure ${P.pressure_points}, pulse ${P.pulse_points}, consciousness
      ${P.consciousness_points} and temperature ${P.temperature_points}.
  observe_routinely:
    label: keep to routine observations
    params: [P]
    tell: The score itself calls for no more than observations every 12 hours.
  tell_nurse_in_charge:
    label: tell the nurse in charge
    params: [P]
    tell: Have a registered nurse decide whether to escalate. The score calls for observations at least every 4 to 6 hours.
  ask_for_review:
    label: ask the medical team for a review
    needs: phone(Phone)
    takes: 30 s
    tell: Tell the medical team that one measure scores 3, and ask them to review.
  ask_for_urgent_review:
    label: call a doctor urgently
    needs: phone(Phone)
    takes: 30 s
    tell: Call the medical team at once, and ask for urgent assessment by someone skilled in acute illness.
  call_emergency_team:
    label: call the emergency team
    needs: phone(Phone)
    takes: 20 s
    tell: Put out an emergency call, for a registrar or above and a critical-care team with airway skills.
  observe_hourly:
    label: order hourly observations
    params: [P]
    tell: Have observations taken at least every hour.
  monitor_continuously:
    label: start continuous monitoring
    params: [P]
    needs: monitoring(Monitor)
    tell: Keep $P on $Monitor from now on.
  leave_until_next_round:
    label: leave it until the next round
    params: [P]

tasks:
  escalate:
    label: score NEWS2 and act on it
    params: [P]
    debrief:
      - Which measures made up the score, and what response does that score call for?
    data:
      sources:
        - title: Royal College of Physicians (2017), NEWS2 chart 1, the scoring system (a copy)
          url: https://scribd.com/document/584338409/NEWS2-Chart-1-The-NEWS-scoring-system-0-0
        - title: Royal College of Physicians (2017), NEWS2 chart 4, the clinical response (a copy)
          url: https://scribd.com/document/538260233/NEWS2-Chart-4-Clinical-Response-to-NEWS-Trigger-Thresholds-0
    methods:
      no_score:
        needs: P.news2 = 0
        steps: [score_news2(P), observe_routinely(P)]
      low_score:
        needs: [P.news2 >= 1, P.news2 <= 4, P.highest_points < 3]
        steps: [score_news2(P), tell_nurse_in_charge(P)]
      three_in_one_measure:
        needs: [P.news2 <= 4, P.highest_points = 3]
        steps: [score_news2(P), {do: ask_for_review, critical: true}, observe_hourly(P)]
        avoid:
          - &no_delay {do: leave_until_next_round(P), why: This score calls for a doctor.}
      medium_score:
        needs: [P.news2 >= 5, P.news2 <= 6]
        steps: [score_news2(P), {do: ask_for_urgent_review, critical: true, within: 5 min}, observe_hourly(P)]
        avoid: [*no_delay]
      high_score:
        needs: P.news2 >= 7
        steps: [score_news2(P), {do: call_emergency_team, critical: true, within: 2 min}, monitor_continuously(P)]
        avoid: [*no_delay]
