# What every exercise teaches. `drillsmith test cyber-incident` proves each claim. They are model-written.

tests:
  evidence_before_rebuilding:
    about: Rebuilding a machine destroys what it could have shown.
    for: {template: ransomware}
    order: [keep_evidence, rebuild_and_restore]
  backups_are_protected_and_tested_before_use:
    for: {template: ransomware}
    order: [protect_backups, test_backup, rebuild_and_restore]
  evidence_before_the_mailbox_is_changed:
    for: {template: email_compromise}
    order: [keep_evidence, secure_account, remove_rules]
  no_payment_to_an_unconfirmed_account:
    for: {template: email_compromise}
    order: [confirm_bank_details, pay_supplier]
  the_key_is_disabled_before_the_account_is_cleared:
    about: A key that still works can start the machines again.
    order: [disable_key, stop_machines]
  counsel_is_called_before_the_authority_is_told:
    order: [call_counsel, assess_breach, notify_data_authority]
  the_data_authority_is_always_told:
    always: does(N, notify_data_authority), critical(N)
  a_hospital_warns_its_csirt:
    for: {setting: hospital}
    always: does(_, send_early_warning), does(_, send_incident_notification)
  a_bank_tells_its_supervisor:
    for: {setting: bank}
    always: does(_, send_initial_notice), does(_, send_intermediate_report)
  a_shop_has_no_sector_regulator:
    for: {setting: online_shop}
    never: does(_, send_early_warning)
  no_ransom_without_a_legal_check:
    never: does(_, send_decryptor), not does(_, clear_payment)
  paying_does_not_replace_the_backups:
    for: {template: ransomware}
    never: chosen(pay), not does(_, rebuild_and_restore)
  only_counsel_notifies:
    never: does(S, notify_data_authority), may_do(S, P), P != counsel
  counsel_hears_of_the_breach:
    never: does(I, confirm_breach), not told(I, counsel)
  counsel_cannot_act_before_the_call:
    for: {template: ransomware}
    play:
      - {do: assess_breach, as: counsel, verdict: refused}
  switching_off_is_harmful:
    for: {template: ransomware}
    seeds: 1..2
    play:
      - {do: declare_incident, verdict: right}
      - {do: power_off_machines, verdict: harmful}
  chasing_a_false_lead_is_harmful:
    for: {task: check_person}
    seeds: 1..2
    play:
      - {do: accuse_insider, verdict: harmful}
