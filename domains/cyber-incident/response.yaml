# What every incident calls for: command, evidence, the press and the review.

services:
  attacker: {about: "Whoever is behind it. What they did is in the offer's story, which only the facilitator reads."}

states:
  - alarm_raised
  - declared
  - impact_known
  - evidence_kept
  - came_through(Door)
  - way_in_known
  - rumour_heard
  - update_wanted
  - comment_wanted
  - comment_given
  - figure_put
  - breach_known
  - breach_assessed

tasks:
  take_command:
    label: take command
    trains: command
    debrief: ["Who could have declared the incident at three in the morning, and how would they have reached the rest of you?"]
    methods:
      by_the_plan:
        steps:
          - {do: declare_incident, by: lead, within: 30 min}
          - any_order: [{do: leave_company_channels, by: lead}, {do: call_counsel, by: lead}]
  answer_the_press:
    label: answer the press
    trains: communicate
    methods:
      with_a_holding_statement:
        difficulty: [0, 0.5]
        steps: give_holding_statement
        avoid:
          - &no_denial
            do: deny_data_loss
            why: Nobody knows that yet, and a denial that has to be withdrawn costs more trust than the incident.
      against_a_wrong_figure:
        difficulty: [0.5, 1]
        injects: [{do: put_wrong_figure, at: 20 min, to: spokesperson, channel: text message}]
        steps: [give_holding_statement, decline_to_guess]
        avoid: [*no_denial]
  tell_those_affected:
    label: tell the people whose data was taken
    trains: communicate
    debrief: ["What could someone do with these records, and did your message help people to guard against it?"]
    methods:
      once_the_risk_is_known:
        steps:
          - decide: The risk to people is high, but the list of names is not final. When do you tell them?
            by: [lead, spokesperson]
            options:
              now:
                label: Warn everyone who may be affected today
                why: People can protect themselves at once. Some will be alarmed for nothing, and the telephones must be staffed.
                steps:
                  - any_order: [{do: open_helpline, by: spokesperson}, {do: write_to_people, by: spokesperson}]
              when_sure:
                label: Finish the list first, and write only to those on it
                score: 0.7
                why: The letters are exact, but the duty is to tell people without undue delay, and they may hear it elsewhere first.
                injects: [{do: report_complaints, at: 3 h, to: [spokesperson, lead], channel: phone}]
                steps:
                  - {do: finish_list, by: analyst}
                  - {do: write_to_people, by: spokesperson}

actions:
  declare_incident:
    label: declare an incident
    needs: alarm_raised
    effects: declared
    takes: 5 min
    tell: Declare an incident, say who leads, and start a log of times, facts and decisions.
  leave_company_channels:
    label: move the team to a safe channel
    takes: 2 min
    tell: Move the team to telephones, since an attacker may be reading email and chat.
  call_counsel:
    label: call legal counsel
    needs: declared
    takes: 3 min
    tell: Call legal counsel into the room, and say what is known and since when.
  keep_evidence:
    label: preserve the evidence
    params: [Attacker]
    effects: evidence_kept
    takes: 20 min
    trains: investigate
    tell: Preserve ${Attacker.evidence}, and hand copies to the forensic firm.
  close_way_in:
    label: close the way in
    needs: [way_in_known, came_through(Door)]
    takes: 30 min
    trains: recover
    tell: "Close the way in: ${Door.fix}."
  start_fallback:
    label: start the continuity plan
    needs: [impact_known, organisation(Org)]
    takes: 10 min
    trains: recover
    tell: Start the continuity plan for ${Org.service}, with ${Org.fallback}.
  brief_staff:
    label: brief the staff
    needs: rumour_heard
    takes: 10 min
    trains: communicate
    tell: Tell staff what is known, what to do and not to do, and where to send questions from outside.
  brief_board:
    label: brief the board
    needs: update_wanted
    takes: 10 min
    trains: command
    tell: Give the chair the facts, the unknowns, the next decision and the time of the next update.
  give_holding_statement:
    label: give a holding statement
    needs: comment_wanted
    effects: comment_given
    takes: 15 min
    tell: Confirm that there is an incident and that it is being investigated. Say nothing that is not yet known.
  decline_to_guess:
    label: answer the reporter's figure
    needs: figure_put
    takes: 5 min
    tell: Neither confirm the figure nor offer another. Say when more will be known.
  open_helpline:
    label: open a helpline
    takes: 30 min
    tell: Open a helpline, and give those who staff it the answers to the likely questions.
  finish_list:
    label: finish the list of those affected
    takes: 12 h
    tell: Match what was taken against the records, name by name.
  write_to_people:
    label: write to those affected
    needs: [breach_assessed, organisation(Org)]
    takes: 1 h
    tell: Tell the ${Org.people} in plain words what was taken, what they can do, and whom to ask.
  hold_review:
    label: close the incident and plan the review
    takes: 30 min
    trains: recover
    tell: Stand the team down, fix a date for a review without blame, and give each open action and final report an owner.

  deny_data_loss: {label: say that no data was taken}
  plan_by_email: {label: plan the response by company email}

  report_impact:
    params: [Attacker]
    by: Manager
    needs: organisation(Org)
    effects: impact_known
    tell: $Manager reports that ${Org.service} ${Attacker.impact}. ${Org.stake}.
  pass_on_rumour:
    by: Manager
    effects: rumour_heard
    tell:
      - Staff are telling each other that the payroll has been hacked. $Manager asks what to say to them.
      - Someone has posted in a staff group that everyone should go home. $Manager asks whether that is true.
      - Staff have begun to send work to their private addresses, to be safe. $Manager asks for guidance.
  ask_for_update:
    by: Chair
    effects: update_wanted
    tell:
      - $Chair has heard about it from someone else, and wants to know how bad it is and when it will be over.
      - $Chair is about to board a flight, and wants three sentences on what has happened and what it will cost.
  ask_for_comment:
    by: Reporter
    needs: organisation(Org)
    effects: comment_wanted
    tell:
      - A reporter from ${Reporter.outlet} has heard that $Org was hacked, and will publish in two hours with or without a comment.
      - A reporter from ${Reporter.outlet} asks whether the data of ${Org.people} is safe, and wants a yes or no within two hours.
  put_wrong_figure:
    by: Reporter
    effects: figure_put
    tell: $Reporter writes again. A source says that a million records are gone. If that is wrong, what is the right number?
  run_story:
    by: Reporter
    needs: organisation(Org)
    tell: The story is out on ${Reporter.outlet}. It says that $Org would not answer questions.
  report_complaints:
    by: Manager
    needs: organisation(Org)
    tell: $Manager says that ${Org.people} have read about stolen data online, and are ringing to ask why nobody told them.
  report_way_in:
    by: Firm
    needs: [evidence_kept, came_through(Door)]
    effects: way_in_known
    tell: $Firm has found how it began. ${Door.trace}.
  confirm_breach:
    params: [Attacker]
    by: Firm
    needs: organisation(Org)
    effects: breach_known
    tell: >-
      $Firm confirms that ${Attacker.haul}. It holds the ${Org.records} of up to ${Org.count} ${Org.people}.
