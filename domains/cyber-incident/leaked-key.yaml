# A leaked cloud key. The order of disabling, replacing and reviewing is sourced; the rest is this domain's own.

services:
  stolen_key: {is: attacker}
  key_leak: {about: Where a key was left.}

states: [key_reported, key_scoped, key_disabled, logs_read, mining_seen, machines_stopped, job_failed, second_key_seen, finder_asking, finder_threatening]

types:
  key_thief:
    agent: true
    can: [find_key, start_miners, copy_bucket]
    attrs:
      evidence: the cloud's audit and storage logs and snapshots of any machine that nobody knows
      impact: keeps failing, because its cloud account has hit its limits
      haul: a database export was downloaded from storage with the leaked key
      since: [two days ago, four days ago, a week ago]

objects:
  coin_miner:
    is: key_thief
    label: attacker
    attrs: {who: a coin miner who scans for keys and takes whatever else is there}
    offers: {service: stolen_key, difficulty: [0, 0.5], story: &theft [find_key(Self), copy_bucket(Self), start_miners(Self)]}
  data_broker:
    is: key_thief
    label: attacker
    attrs: {who: a dealer in stolen data who mines coins as a distraction}
    offers: {service: stolen_key, difficulty: [0.5, 1], story: *theft}
  public_repository:
    label: way in
    offers: key_leak
    attrs:
      how: a developer's public repository
      trace: A developer pushed a settings file to a public repository of their own, and it holds two more passwords
      fix: change the other passwords, take the file down, and scan every commit for secrets from now on
  build_log:
    label: way in
    offers: key_leak
    attrs:
      how: a build log that anyone could read
      trace: A build job printed its settings to a log that anyone could read
      fix: close the logs, change every secret that the job holds, and give it credentials that expire
  mobile_app:
    label: way in
    offers: key_leak
    attrs:
      how: the published mobile app
      trace: The key was packed into the last release of the mobile app
      fix: release the app without it, and move that access to a server

  researcher: {label: security researcher, agent: true, can: [report_key, ask_about_reward, announce_post]}
  cloud_provider: {agent: true, can: [report_mining, report_rising_bill]}

templates:
  leaked_key:
    label: respond to a leaked key
    brief:
      - It is late on a Thursday, and a stranger has written to your security address. News will reach each of you separately, so share it.
      - It is the morning after a big release, and a stranger has written in. News will reach each of you separately, so share it.
    data:
      sources:
        - {title: "GitGuardian, leak mitigation checklist", url: "https://raw.githubusercontent.com/GitGuardian/APISecurityBestPractices/master/Leak%20Mitigation%20Checklist.md"}
        - {title: "Exposed AWS access keys (second-hand)", url: "https://karansingh.gitbook.io/aws-scs-c01/domain-1-incident-response/exposed-aws-access-keys"}
        - {title: "Steps to take after leaking AWS credentials (second-hand)", url: "https://tiborhercz.com/steps-to-take-after-leaking-aws-credentials/"}
    needs: stolen_key(Thief)
    injects:
      - {do: report_key, at: 0, to: [lead, analyst, engineer], channel: email}
      - {do: report_mining, at: 1 h, to: [engineer, analyst], channel: alert}
      - {do: report_impact(Thief), at: 1 h 30 min, channel: phone}
      - {do: pass_on_rumour, at: 2 h, to: spokesperson, channel: chat}
      - {do: report_key_in_use, at: 3 h, to: [analyst, engineer], channel: alert, when: not key_disabled}
      - {do: report_printer_fault, at: 4 h, to: engineer, channel: ticket}
      - {do: ask_for_update, at: 5 h, to: lead, channel: phone}
      - {do: report_rising_bill, at: 6 h, to: [lead, engineer], channel: email, when: not machines_stopped}
      - {do: ask_about_reward, at: 7 h, to: [spokesperson, lead], channel: email}
      - {do: report_way_in, at: 18 h, to: [analyst, engineer], channel: email}
      - {do: confirm_breach(Thief), at: 20 h, to: [analyst, lead, counsel], channel: phone}
      - {do: ask_for_comment, at: 22 h, to: spokesperson, channel: phone}
      - {do: run_story, at: 1 d 1 h, channel: news, when: not comment_given}
    steps:
      - any_order: [take_command, contain_key(Thief)]
      - any_order:
          - {do: start_fallback, by: engineer}
          - {do: brief_staff, by: spokesperson}
          - clear_the_account
          - give_first_notice
          - weigh_a_lead
      - {do: brief_board, by: lead}
      - answer_the_finder
      - any_order: [{do: close_way_in, by: engineer}, {do: report_breach, by: counsel}]
      - {do: answer_the_press, by: spokesperson, within: 2 h, from: ask_for_comment}
      - any_order: [tell_those_affected, {do: follow_up_notice, by: counsel}]
      - {do: hold_review, by: lead}
    avoid:
      - {do: only_take_key_down, why: It has been copied already. Only disabling it ends the access.}
      - {do: delete_key, why: "A disabled key is as harmless, and can be switched on again if something vital breaks."}
    debrief:
      - How many keys that never expire does your organisation have, and who knows what each is for?
      - How would a stranger who found one reach you?

tasks:
  contain_key:
    label: shut the key out
    params: [Thief]
    trains: contain
    methods:
      by_disabling:
        steps:
          - {do: scope_key, by: analyst}
          - decide: The key can read personal data, and a live service depends on it. When do you disable it?
            by: [lead, engineer]
            options:
              at_once:
                label: Now, and mend what breaks
                why: A key that reaches sensitive data is best stopped at once. The price is a short outage.
                injects: [{do: report_failed_job, at: 10 min, to: engineer, channel: ticket}]
                steps: [{do: disable_key, by: engineer, critical: true, within: 15 min}, {do: mend_service, by: engineer}]
              after_replacing:
                label: In an hour, when a new key is in place
                score: 0.7
                why: Nothing breaks, which suits a key that reaches little. This one gives the thief another hour with the data.
                injects: [{do: report_key_in_use, at: 30 min, to: [analyst, engineer], channel: alert}]
                steps: [{do: replace_key, by: engineer}, {do: disable_key, by: engineer, critical: true}]
          - any_order: [{do: end_sessions, by: engineer, critical: true}, {do: keep_evidence(Thief), by: analyst}]
  clear_the_account:
    label: clear the cloud account
    trains: contain
    methods:
      of_machines:
        difficulty: [0, 0.5]
        steps: [{do: review_cloud_logs, by: analyst}, {do: stop_machines, by: engineer}]
      of_machines_and_a_back_door:
        difficulty: [0.5, 1]
        injects: [{do: report_second_key, at: 1 h, to: [analyst, engineer], channel: alert}]
        steps:
          - {do: review_cloud_logs, by: analyst}
          - any_order: [{do: stop_machines, by: engineer}, {do: remove_back_door, by: engineer, critical: true}]
  answer_the_finder:
    label: answer the researcher
    trains: communicate
    methods:
      by_a_decision:
        steps:
          - {do: acknowledge_finder, by: spokesperson}
          - decide: The researcher wants to write about it. What is your line?
            by: [lead, spokesperson]
            options:
              work_together:
                label: Thank them, and agree on a date
                why: You keep some say in the timing, and the next finder will come to you too.
                steps: [{do: agree_on_date, by: spokesperson}]
              ask_for_silence:
                label: Offer a reward for signing a promise of silence
                score: 0.7
                why: Rewards often come with terms. But this can look like hush money, and it ends no duty to notify.
                injects: [{do: announce_post, at: 2 h, to: [spokesperson, lead], channel: social media}]
                steps:
                  - {do: draft_terms, by: counsel}
                  - {do: report_post, by: spokesperson}
                  - decide: The researcher refuses, and will publish tomorrow. What now?
                    by: lead
                    options:
                      drop_terms:
                        label: Drop the terms, and ask for a few days
                        why: It mends most of the damage, and costs only some pride.
                        steps: [{do: agree_on_date, by: spokesperson}]
                      go_first:
                        label: Publish your own notice first
                        score: 0.9
                        why: The first account is yours, though you must give it before you know what was taken.
                        steps: [{do: publish_notice, by: spokesperson}]
                      threaten:
                        label: Send a lawyer's letter
                        score: 0.4
                        why: It may be needed against someone who misuses data. Against an honest finder it becomes the story.
                        steps: [{do: send_legal_letter, by: counsel}]

actions:
  find_key:
    params: [Thief]
    by: Thief
    needs: key_leak(Door)
    effects: came_through(Door)
    tell: $Thief is ${Thief.who}, and found a cloud key ${Thief.since} in ${Door.how}.
  copy_bucket:
    params: [Thief]
    by: Thief
    needs: organisation(Org)
    tell: $Thief listed the storage, and downloaded an export with the records of ${Org.people}.
  start_miners:
    params: [Thief]
    by: Thief
    tell: Last night $Thief started sixty large machines, in a region that nobody watches.

  report_key:
    by: Finder
    effects: [alarm_raised, key_reported]
    tell:
      - $Finder has seen one of your cloud keys in a list that is being passed around, and quotes its first characters. They match.
      - '$Finder writes: "A live key to your cloud account is on a paste site. I have not used it, but I doubt that I am the first to see it."'
  report_mining:
    by: Provider
    effects: mining_seen
    tell: $Provider warns that sixty machines in your account behave like coin miners, in a region that you have never used.
  report_rising_bill:
    by: Provider
    tell: $Provider says that today's bill has passed that of a usual month, and may suspend the account.
  report_key_in_use:
    by: Monitor
    tell: The leaked key is being used at this moment, from an unknown address, to read from storage.
  report_failed_job:
    by: Desk
    effects: job_failed
    tell: $Desk reports that documents can no longer be uploaded. The error says that access is denied.
  report_second_key:
    by: Monitor
    effects: second_key_seen
    tell: A user called backup-sync has just signed in. The leaked key created it yesterday, with a key of its own.
  ask_about_reward:
    by: Finder
    effects: finder_asking
    tell: $Finder writes again. They plan a blog post about the key, and ask whether you pay for such reports.
  announce_post:
    by: Finder
    effects: finder_threatening
    tell: $Finder posts that an organisation has tried to buy their silence, and promises its name tomorrow.

  scope_key:
    label: find what the key can reach
    needs: key_reported
    effects: key_scoped
    takes: 10 min
    tell: Find what the key may do, and what uses it. It can start machines and read all storage, and the upload service needs it.
  disable_key:
    label: disable the key
    needs: key_scoped
    effects: key_disabled
    takes: 5 min
    tell: Disable the key, but do not delete it yet.
  replace_key:
    label: put a new key in place
    takes: 1 h
    tell: Issue a new key with only the rights that the service needs, and deploy it.
  mend_service:
    label: mend the service with a new key
    needs: job_failed
    takes: 30 min
    tell: Issue a new key with only the rights that the service needs, and bring uploads back.
  end_sessions:
    label: revoke the key's temporary credentials
    needs: key_disabled
    takes: 10 min
    tell: Revoke any temporary credentials that were issued with the key, since those outlive it.
  review_cloud_logs:
    label: review what the key did
    needs: [mining_seen, evidence_kept]
    effects: logs_read
    takes: 30 min
    trains: investigate
    tell: List all that the key did in every region, and do not stop at the miners.
  stop_machines:
    label: stop the attacker's machines
    needs: [logs_read, mining_seen]
    effects: machines_stopped
    takes: 15 min
    tell: Stop the machines that the attacker started, now that there are snapshots, and tell the provider.
  remove_back_door:
    label: remove the attacker's user
    needs: second_key_seen
    takes: 15 min
    tell: Disable the new user and its key, and look for other users, roles and rules that the attacker made.
  acknowledge_finder:
    label: acknowledge the researcher's message
    needs: finder_asking
    takes: 10 min
    tell: Tell the researcher that an answer is coming, and bring the question to the room.
  agree_on_date:
    label: agree on a date with the researcher
    takes: 20 min
    tell: Thank the researcher, and agree that they publish once those affected have been told.
  draft_terms:
    label: draft terms for the researcher
    takes: 45 min
    tell: Draft and send the terms. Leave out anything that would hinder a report to an authority.
  report_post:
    label: bring the post to the room
    needs: finder_threatening
    takes: 5 min
    tell: Show the room the post, and say how far it has spread.
  publish_notice:
    label: publish a notice
    takes: 45 min
    tell: Publish that a key leaked and has been disabled, and that you are finding out what it was used for.
  send_legal_letter:
    label: send the researcher a lawyer's letter
    takes: 45 min
    tell: Send the letter, and warn the room that it may be published.

  only_take_key_down: {label: take the key off the web and leave it at that}
  delete_key: {label: delete the key before its use is understood}
