# Red herrings. Each looks like part of the attack, and a short check clears it. All are this domain's own.

states: [person_named, oddity_reported]

tasks:
  weigh_a_lead:
    label: weigh a lead
    trains: investigate
    debrief: ["Which report turned out to have nothing to do with it, and what would it have cost to act on it?"]
    methods:
      a_scan:
        difficulty: [0, 0.5]
        injects: [{do: report_scan, at: 10 min, to: [analyst, engineer], channel: ticket}]
        steps: [{do: check_scan, by: analyst}]
        avoid: [{do: strike_back, why: "The address is your own tester's, and attacking any address may be a crime."}]
      a_lost_laptop:
        difficulty: [0, 0.5]
        injects: [{do: report_lost_laptop, at: 10 min, to: [analyst, lead], channel: ticket}]
        steps: [{do: check_laptop, by: analyst}]
        avoid: [{do: blame_laptop, why: "It was never switched on again. With the wrong cause on record, the real way in stays open."}]
      a_night_login:
        difficulty: [0.5, 1]
        injects: [{do: report_night_login, at: 10 min, to: [analyst, engineer], channel: chat}]
        steps: [{do: check_login, by: analyst}]
        avoid: [{do: lock_out_administrators, why: "The sign-in was honest, and these are the people whom the recovery needs."}]
      a_leaver:
        difficulty: [0.5, 1]
        injects: [{do: name_a_leaver, at: 10 min, to: [analyst, lead], channel: in person}]
        steps: [{do: check_person, by: analyst}]
        avoid:
          - &no_accusing
            do: accuse_insider
            why: Nothing but timing points to them. It wrongs an innocent person, and draws the team away from the real way in.
      a_contractor:
        difficulty: [0.5, 1]
        injects: [{do: name_a_contractor, at: 10 min, to: [analyst, lead], channel: phone}]
        steps: [{do: check_person, by: analyst}]
        avoid: [*no_accusing]

actions:
  report_scan:
    by: Desk
    effects: oddity_reported
    tell: The firewall shows that one address probed every port last night. A colleague offers to knock it offline.
  report_lost_laptop:
    by: Desk
    effects: oddity_reported
    tell: A manager has only now reported leaving a laptop on a train last week. $Desk thinks that this explains everything.
  report_night_login:
    by: Desk
    effects: oddity_reported
    tell: An administrator signed in from abroad at three in the morning. $Desk asks whether to lock out all administrators.
  name_a_leaver:
    by: Manager
    effects: person_named
    tell: $Manager points out that a technician was dismissed last month and left angry, and wants the police sent round.
  name_a_contractor:
    by: Manager
    effects: person_named
    tell: $Manager saw a contractor plug something into a computer last week, and wants them marched out of the building.
  report_printer_fault:
    about: Noise. It calls for no step.
    by: Desk
    tell:
      - The printers on the second floor are putting out blank pages. $Desk asks whether that is the attacker too.
      - The guest Wi-Fi is slow, and a door reader has failed. $Desk asks whether that is the attacker too.

  check_scan:
    label: check the port scan
    needs: oddity_reported
    takes: 10 min
    tell: Look the address up before acting. It belongs to the firm that scans your network each month.
  check_laptop:
    label: check the lost laptop
    needs: oddity_reported
    takes: 10 min
    tell: Check the laptop's record before acting. Its disk is encrypted, and it has not been online since.
  check_login:
    label: check the night sign-in
    needs: oddity_reported
    takes: 10 min
    tell: Ring the administrator before acting. They are on call while abroad, and a ticket matches the sign-in.
  check_person:
    label: check the suspicion against the logs
    needs: person_named
    takes: 10 min
    tell: Check the logs before anyone is accused. Nothing ties this person to the attack.

  strike_back: {label: attack the scanning address}
  blame_laptop: {label: put the incident down to the lost laptop}
  lock_out_administrators: {label: lock out all administrators}
  accuse_insider: {label: accuse someone without evidence}
