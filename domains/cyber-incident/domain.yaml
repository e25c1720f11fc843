# Tabletop exercises for a cyber incident: who plays, and what is assessed. docs/cyber-incident.md lists the sources.
format: 1
name: cyber-incident
label: cyber incident response
about: >-
  Model-written from public guidance (CISA, the FBI and an open plan template), much of it read in copies or at second hand,
  and not reviewed by a practitioner or a lawyer. It is for training only, and is no legal advice: no statute was read, so check
  each duty and deadline against the law that binds you. Scores, durations and all time limits but those for notifying an
  authority are this domain's own. All names are invented. Talk each step through, and touch no real system.
data:
  region: EU and UK
  sources:
    - {title: "Counteractive, incident response plan template", url: "https://github.com/counteractive/incident-response-plan-template"}

players:
  lead:
    label: incident lead
    brief: >-
      You run the response. You set priorities, take the decisions that the room cannot agree on, and answer to the board.
      You do no hands-on work. Nobody outside this room has been called yet, and that includes legal counsel.
  analyst:
    label: security analyst
    brief: >-
      You find out what happened. You can read every log and take images of any machine, and a forensic firm is on retainer.
      Say what you know, what you suspect and what you have ruled out, and keep the three apart.
  engineer:
    label: IT operations lead
    brief: >-
      You run the network, the accounts, the cloud and the backups. Only you can switch things off, and you will have to
      bring them back. Tell the room what each measure will break.
  spokesperson:
    label: communications lead
    brief: >-
      You speak to staff, to the press and to the people whom the organisation serves. Whatever you say will be quoted, so ask
      the room what is confirmed. Others may hear things that you do not.
  counsel:
    label: legal counsel
    joins_after: call_counsel
    brief: >-
      You advise on the law, and are the data protection officer too. You are out of the room until someone calls you. Then
      ask what was known and when, since each duty to notify has a clock of its own.

objectives:
  command: {label: Take command and bring in the right help}
  investigate: {label: "Keep the evidence, and tell facts from false leads"}
  contain: {label: Stop the harm from spreading}
  notify: {label: Notify each authority in time}
  communicate: {label: "Tell staff, the public and those affected the truth"}
  recover: {label: Recover safely and learn from it}

# The order of a course, for `drillsmith next`.
landmarks:
  contain_fraud:
  contain_key:
  contain_ransomware:
