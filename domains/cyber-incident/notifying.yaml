# The duties to notify. Their clocks run side by side, each from its own event. All are from second-hand sources.

states: [classified, first_notice_sent]

tasks:
  give_first_notice:
    label: give the first notice that the sector asks for
    trains: notify
    debrief: ["Which clocks were running, when did each start, and who was watching them?"]
    data: &sources
      sources:
        - {title: "infosecai, the 72-hour clock (second-hand)", url: "https://infosecai.net/blog/dispatch-007-seventy-two-hour-clock"}
        - {title: "DORA reporting timelines (second-hand)", url: "https://docs.dora.report/incident-reporting/03-reporting-timelines"}
        - {title: "Notification timelines in regulated sectors (second-hand)", url: "https://the-algo.com/insights/incident-response-regulated-notification-timelines"}
    methods:
      nis2_early_warning:
        needs: under_nis2
        steps:
          - {do: class_as_significant, by: lead}
          - {do: send_early_warning, by: counsel, critical: true, within: 24 h, from: report_impact}
        avoid:
          - &no_waiting
            do: wait_for_full_facts
            why: The clock does not wait for the inquiry. Send what is known, and add to it later.
      dora_initial_notice:
        needs: under_dora
        steps:
          - {do: class_as_major, by: lead}
          - {do: notify_supervisor, by: counsel, within: 24 h, from: report_impact}
        avoid: [*no_waiting]
      by_contract:
        about: The contract and its limit are invented.
        needs: under_contract
        steps:
          - {do: check_contracts, by: lead}
          - {do: tell_payment_provider, by: counsel, critical: true, within: 24 h, from: report_impact}
        avoid: [*no_waiting]
  notify_supervisor:
    about: DORA sets two limits on one notice. This step has the four hours, and the call of this task has the day.
    label: notify the financial supervisor
    methods:
      once_classed: {steps: [{do: send_initial_notice, critical: true, within: 4 h, from: class_as_major}]}
  report_breach:
    label: report the loss of personal data
    trains: notify
    data: *sources
    debrief: ["At what moment did you become aware of the breach, and could you show that to the authority?"]
    methods:
      under_the_gdpr:
        steps:
          - assess_breach
          - {do: notify_data_authority, critical: true, within: 72 h, from: confirm_breach}
        avoid: [*no_waiting]
  follow_up_notice:
    label: follow the first notice up
    trains: notify
    methods:
      nis2_notification:
        needs: under_nis2
        steps: [{do: send_incident_notification, critical: true, within: 72 h, from: report_impact}]
      dora_intermediate_report:
        needs: under_dora
        steps: [{do: send_intermediate_report, critical: true, within: 72 h, from: send_initial_notice}]
      as_the_contract_asks:
        needs: under_contract
        steps: update_payment_provider

actions:
  class_as_significant:
    label: judge the incident under NIS2
    needs: impact_known
    effects: classified
    takes: 10 min
    tell: Judge whether the incident is significant under NIS2, and log why. In this exercise it is.
  class_as_major:
    label: classify the incident under DORA
    needs: impact_known
    effects: classified
    takes: 10 min
    tell: Classify the incident under DORA, and log the time. In this exercise it is major.
  check_contracts:
    label: check who must be told by contract
    needs: impact_known
    effects: classified
    takes: 10 min
    tell: Check which contracts ask for notice of an incident. In this exercise the payment provider's does.
  send_early_warning:
    label: send the early warning
    needs: classified
    effects: first_notice_sent
    takes: 20 min
    tell: Send the national CSIRT an early warning. NIS2 allows 24 hours from becoming aware of a significant incident.
  send_initial_notice:
    label: send the initial notice
    needs: classified
    effects: first_notice_sent
    takes: 20 min
    tell: Notify the financial supervisor. DORA allows 4 hours from classing the incident as major, and 24 from becoming aware.
  tell_payment_provider:
    label: tell the payment provider
    needs: classified
    effects: first_notice_sent
    takes: 20 min
    tell: Tell the payment provider, within the day that the contract allows.
  assess_breach:
    label: assess the risk to people
    needs: breach_known
    effects: breach_assessed
    takes: 30 min
    tell: Log when the breach became known, and assess the risk to the people in the records. In this exercise it is high.
  notify_data_authority:
    label: notify the data protection authority
    needs: [breach_assessed, organisation(Org)]
    takes: 45 min
    tell: Notify ${Org.authority} without undue delay, and within 72 hours of becoming aware of the breach.
  send_incident_notification:
    label: send the incident notification
    needs: first_notice_sent
    takes: 45 min
    tell: Send the CSIRT the fuller notification. NIS2 allows 72 hours from becoming aware, and wants a final report later.
  send_intermediate_report:
    label: send the intermediate report
    needs: first_notice_sent
    takes: 45 min
    tell: Send the supervisor the intermediate report. DORA allows 72 hours from the first notice, and wants a final report later.
  update_payment_provider:
    label: update the payment provider
    needs: first_notice_sent
    takes: 20 min
    tell: Tell the payment provider what was taken, and that it holds no card numbers.
  wait_for_full_facts: {label: hold a notice back until the inquiry is over}
