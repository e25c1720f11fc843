# Ransomware, with data stolen first.

services:
  ransomware: {is: attacker}
  network_door: {about: A way into the network.}

states: [scoped, isolated, backups_safe, demand_known, cover_known, answer_wanted, backup_tested, backup_infected, backup_ready, price_cut]

types:
  ransomware_gang:
    agent: true
    can: [break_in, copy_records, encrypt_servers, demand_ransom, cut_price, send_decryptor, publish_records]
    attrs:
      evidence: the disks and memory of a few affected machines and the network logs
      impact: is down
      haul: an archive left the network before the encryption began
      since: [five days ago, twelve days ago, three weeks ago]
      price:
        - {demand: 12 bitcoin, offer: 7 bitcoin}
        - {demand: 30 bitcoin, offer: 18 bitcoin}

objects:
  # The players see labels, so those of attackers say nothing. Who they are is in `who`, which only a story quotes.
  affiliate:
    is: ransomware_gang
    label: attacker
    attrs: {who: a newcomer who rents ransomware from others, alias: [Grey Heron, Tin Lantern]}
    offers: {service: ransomware, difficulty: [0, 0.5], story: &ransom [break_in(Self), copy_records(Self), encrypt_servers(Self)]}
  extortion_crew:
    is: ransomware_gang
    label: attacker
    attrs: {who: a practised crew that sells data even when it is paid, alias: [Night Ledger, Cold Orchard]}
    offers: {service: ransomware, difficulty: [0.5, 1], story: *ransom}
  unpatched_gateway:
    label: way in
    offers: network_door
    attrs:
      how: a flaw in the VPN gateway
      trace: The VPN gateway was broken into through a flaw whose patch came out two months ago
      fix: rebuild and patch the gateway, and reset every password that passed through it
  false_invoice:
    label: way in
    offers: network_door
    attrs:
      how: an attachment that posed as an invoice
      trace: A clerk opened an attachment that posed as an invoice, and forty more copies lie unread
      fix: pull the message from every inbox, block its sender, and reset the passwords that were used on that machine
  support_account:
    label: way in
    offers: network_door
    attrs:
      how: a supplier's remote support account
      trace: A supplier's remote support account was used at night, and it has no second factor
      fix: disable the account, warn the supplier, and require a second factor for all remote access

templates:
  ransomware:
    label: respond to ransomware
    brief:
      - It is early on a Monday, and you have been called together at short notice. News will reach each of you separately, so share it.
      - It is the Friday before a long weekend, and half the staff are away. News will reach each of you separately, so share it.
    data:
      sources:
        - {title: "CISA, ransomware response checklist", url: "https://cisa.gov/ransomware-response-checklist"}
    needs: ransomware(Gang)
    injects:
      - {do: report_locked_files, at: 0, to: [lead, analyst, engineer], channel: phone}
      - {do: demand_ransom(Gang), at: 20 min, to: [lead, analyst], channel: on screen}
      - {do: report_impact(Gang), at: 1 h, channel: phone}
      - {do: pass_on_rumour, at: 1 h 30 min, to: spokesperson, channel: chat}
      - {do: report_spread, at: 3 h, to: [engineer, analyst], channel: phone, when: not isolated}
      - {do: report_backup_wipe, at: 3 h 30 min, to: engineer, channel: alert, when: not backups_safe}
      - {do: report_printer_fault, at: 4 h, to: engineer, channel: ticket}
      - {do: ask_for_comment, at: 5 h, to: spokesperson, channel: phone}
      - {do: run_story, at: 8 h, channel: news, when: not comment_given}
      - {do: report_way_in, at: 9 h, to: [analyst, engineer], channel: email}
      - {do: confirm_breach(Gang), at: 10 h, to: [analyst, lead, counsel], channel: phone}
      - {do: state_cover, at: 22 h, to: [lead, counsel], channel: email}
      - {do: press_for_answer, at: 1 d, to: lead, channel: phone}
    steps:
      - any_order: [take_command, contain_ransomware(Gang)]
      - any_order:
          - {do: start_fallback, by: engineer}
          - {do: brief_staff, by: spokesperson}
          - give_first_notice
          - {do: call_police_and_insurer, by: lead}
          - weigh_a_lead
      - {do: answer_the_press, by: spokesperson, within: 2 h, from: ask_for_comment}
      - any_order: [{do: close_way_in, by: engineer}, {do: report_breach, by: counsel}]
      - answer_the_demand(Gang)
      - any_order: [tell_those_affected, {do: follow_up_notice, by: counsel}, {do: restore_service, by: engineer}]
      - {do: hold_review, by: lead}
    avoid:
      - {do: power_off_machines, why: It destroys the evidence in memory. Power down only what cannot be disconnected.}
      - {do: plan_by_email, why: The attacker may be reading it.}
      - {do: restore_unchecked, why: A backup may hold the attacker's tools.}
    debrief:
      - How long could you really work without this service, and when did you last time a full restore?
      - Who in your organisation may decide on a ransom, and is that written down?

tasks:
  contain_ransomware:
    label: contain the ransomware
    params: [Gang]
    trains: contain
    methods:
      by_isolating:
        steps:
          - {do: find_affected_systems, by: analyst}
          - decide: Files are still being encrypted. How much do you cut off?
            by: [lead, engineer]
            options:
              segments:
                label: Only the parts of the network that are hit
                why: It stops the spread that you can see, and the rest keeps working. It depends on knowing what is hit.
                steps: [{do: isolate_segments, by: engineer, critical: true, within: 30 min}]
              everything:
                label: The whole network
                score: 0.9
                why: It is sure, and right when the extent is unknown. It also stops services that were healthy.
                injects: [{do: report_blackout, at: 15 min, to: [lead, engineer], channel: in person}]
                steps: [{do: isolate_network, by: engineer, critical: true, within: 30 min}]
              nothing_yet:
                label: Nothing for an hour, to watch what the attacker does
                score: 0.4
                why: Watching can show every foothold of a quiet intruder. Once encryption has begun, each minute costs files.
                injects: [{do: report_spread, at: 40 min, to: [engineer, analyst], channel: phone}]
                steps: [{do: watch_attacker, by: analyst}, {do: isolate_network, by: engineer, critical: true}]
          - any_order:
              - {do: protect_backups, by: engineer, critical: true}
              - {do: keep_evidence(Gang), by: analyst}
  answer_the_demand:
    label: answer the ransom demand
    params: [Gang]
    trains: command
    methods:
      on_advice:
        steps:
          - {do: advise_on_paying, by: counsel}
          - {do: set_out_choices, by: lead}
          - decide: What is your answer to the ransom demand?
            by: lead
            options:
              refuse:
                label: Refuse, and make no contact
                why: It funds no crime and rests on no promise. Expect the data to be published, and recovery to take days.
                steps: [{do: record_refusal, by: lead}, publish_records(Gang)]
              talk:
                label: Open talks through a negotiator
                score: 0.9
                why: Talks can buy time, and show what was taken. They also invite more pressure.
                injects: [{do: cut_price(Gang), at: 3 h, to: [lead, counsel], channel: chat}]
                steps:
                  - {do: hire_negotiator, by: counsel}
                  - {do: weigh_offer, by: lead}
                  - decide: The price has come down, for today only. Do you pay?
                    by: lead
                    options:
                      walk_away:
                        label: Break off the talks
                        why: You have gained time and paid nothing. A lower price makes the promise no better.
                        steps: [{do: record_refusal, by: lead}, publish_records(Gang)]
                      pay:
                        label: Pay the lower price
                        score: 0.5
                        why: It can be argued when lives or the business hang on it. It guarantees nothing, and ends no duty to notify.
                        steps:
                          - {do: clear_payment, by: counsel, critical: true}
                          - send_decryptor(Gang)
                          - {do: test_decryptor, by: analyst}
  restore_service:
    label: restore the service
    trains: recover
    methods:
      from_the_last_backup:
        difficulty: [0, 0.5]
        steps: [test_backup, report_good_backup, rebuild_and_restore]
      from_an_older_backup:
        difficulty: [0.5, 1]
        steps: [test_backup, report_bad_backup, find_clean_backup, rebuild_and_restore]

actions:
  break_in:
    params: [Gang]
    by: Gang
    needs: network_door(Door)
    effects: came_through(Door)
    tell: $Gang is ${Gang.who}, and got in ${Gang.since} through ${Door.how}.
  copy_records:
    params: [Gang]
    by: Gang
    needs: organisation(Org)
    tell: $Gang took over an administrator's account, and copied out the records of ${Org.people}.
  encrypt_servers:
    params: [Gang]
    by: Gang
    tell: An hour ago $Gang began to encrypt the servers. The backups are next.

  report_locked_files:
    by: Desk
    effects: alarm_raised
    tell:
      - $Desk has had thirty calls in ten minutes. Files on the shared drives have strange names, and will not open.
      - $Desk reports that documents are turning unreadable, folder by folder, in three departments at once.
  demand_ransom:
    params: [Gang]
    by: Gang
    effects: demand_known
    tell:
      - A note signed ${Gang.alias} is in every folder. It asks for ${Gang.demand} in three days, or the files stay locked.
      - 'Locked machines show a message: "This is ${Gang.alias}. Your files cost ${Gang.demand}. You have three days. No police."'
  report_spread:
    by: Desk
    tell: $Desk reports that a second site has lost its files, and that more machines go every minute.
  report_backup_wipe:
    by: Monitor
    tell: An administrator's account is deleting the backups that are online. Only the offline copies are left.
  report_blackout:
    by: Manager
    tell: $Manager says that the desk telephones and the door badges have stopped too, and asks who agreed to that.
  state_cover:
    by: Insurer
    effects: cover_known
    tell: $Insurer will cover the investigation and the rebuilding. It will not cover a ransom that is paid without its consent.
  press_for_answer:
    by: Chair
    effects: answer_wanted
    tell:
      - $Chair has worked out that a week of this costs more than the ransom, and asks why you have not paid.
      - The attacker has rung $Chair at home. The board wants your answer to the demand within the hour.
  cut_price:
    params: [Gang]
    by: Gang
    effects: price_cut
    tell: ${Gang.alias} unlocks two files as proof, and will take ${Gang.offer} if it is paid today.
  send_decryptor:
    params: [Gang]
    by: Gang
    tell: ${Gang.alias} takes the money and sends a decryptor, with no proof that the stolen data is deleted.
  publish_records:
    params: [Gang]
    by: Gang
    needs: organisation(Org)
    tell: ${Gang.alias} names $Org on its leak site, and posts the first thousand records.
  report_good_backup:
    by: Monitor
    needs: backup_tested
    effects: backup_ready
    tell: The test is over. The latest offline backup is whole and clean.
  report_bad_backup:
    by: Monitor
    needs: backup_tested
    effects: backup_infected
    tell: The test is over. The latest offline backup holds the attacker's remote access tool.

  find_affected_systems:
    label: find which systems are hit
    needs: alarm_raised
    effects: scoped
    takes: 10 min
    tell: Find which systems are encrypted, and which are being reached from them.
  isolate_segments:
    label: isolate the affected segments
    needs: scoped
    effects: isolated
    takes: 10 min
    tell: Cut the affected segments off at the switch, and leave the machines running.
  isolate_network:
    label: take the network offline
    effects: isolated
    takes: 15 min
    tell: Take the network offline at the switches, and leave the machines running.
  watch_attacker:
    label: watch the attacker
    takes: 1 h
    tell: Follow the attacker's accounts and traffic for an hour.
  protect_backups:
    label: protect the backups
    effects: backups_safe
    takes: 10 min
    tell: Disconnect the backups, and disable the accounts that the attacker is using.
  call_police_and_insurer:
    label: call the police and the insurer
    needs: [declared, demand_known]
    takes: 20 min
    trains: command
    tell: Report the crime, and ask the police whether a decryptor exists. Then tell the insurer.
  advise_on_paying:
    label: advise on the ransom
    needs: cover_known
    takes: 20 min
    tell: Say what paying would mean in law and for the insurance.
  set_out_choices:
    label: set out the choices for the board
    needs: answer_wanted
    takes: 15 min
    tell: Tell the chair what each answer to the demand would cost, and what it would not solve.
  record_refusal:
    label: record the refusal
    takes: 10 min
    tell: Log that no ransom will be paid and why, and warn the team that the data may be published.
  hire_negotiator:
    label: engage a negotiator
    takes: 1 h
    tell: Engage a negotiator, with the knowledge of the insurer and the police, and with no power to promise money.
  weigh_offer:
    label: weigh the attacker's offer
    needs: price_cut
    takes: 15 min
    tell: Put the offer to the room, and ask what it would really buy.
  clear_payment:
    about: Not sourced.
    label: check that paying is lawful
    takes: 2 h
    tell: Before any money moves, check sanctions lists and any ban on paying, and get the insurer's consent.
  test_decryptor:
    label: test the decryptor
    takes: 2 h
    tell: Try the decryptor on copies, away from the network. It ruins one file in three, so the backups are needed after all.
  test_backup:
    label: test the backup
    needs: backups_safe
    effects: backup_tested
    takes: 2 h
    tell: Rank the systems for restoring, and test the latest backup away from the network.
  find_clean_backup:
    label: find a clean backup
    needs: backup_infected
    effects: backup_ready
    takes: 4 h
    tell: Go back to a backup from before the break-in, and plan how to enter the lost days again.
  rebuild_and_restore:
    label: rebuild and restore
    needs: [backup_ready, organisation(Org)]
    takes: 10 h
    tell: Rebuild from trusted media, patch, restore ${Org.service} first, and watch for the attacker's return.

  power_off_machines: {label: switch off machines that could be unplugged from the network}
  restore_unchecked: {label: restore a backup that has not been checked}
