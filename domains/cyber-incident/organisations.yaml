# Each setting has one organisation, whose service says which rules it falls under. Around it are those who send injects.

settings:
  hospital:
    label: at a hospital
    brief: You work for a general hospital in the EU. It is an essential entity under NIS2, and the GDPR covers its records.
  bank:
    label: at a bank
    brief: You work for a retail bank in the EU. It is a financial entity under DORA, and the GDPR covers its records.
  online_shop:
    label: at an online shop
    brief: >-
      You work for an online shop in the UK. The UK GDPR covers its records, and its contract with its payment provider asks
      for word of any serious incident within a day.

services:
  organisation:
  under_nis2: {is: organisation}
  under_dora: {is: organisation}
  under_contract: {is: organisation}

objects:
  general_hospital:
    label: hospital
    offers: under_nis2
    never_in: [bank, online_shop]
    attrs:
      people: patients
      records: "names, dates of birth and diagnoses"
      authority: the data protection authority
      money: euros
      count: ["8,400", "23,000", "61,000"]
      work:
        - {service: the laboratory system, stake: Blood results are hours late and operations are being put off, fallback: paper forms and runners}
        - {service: the patient record system, stake: Wards cannot see drug charts and ambulances may have to be diverted, fallback: paper charts}
  retail_bank:
    label: bank
    offers: under_dora
    never_in: [hospital, online_shop]
    attrs:
      people: customers
      records: "names, account numbers and copies of passports"
      authority: the data protection authority
      money: euros
      count: ["19,000", "74,000", "120,000"]
      work:
        - {service: the payments system, stake: Salaries that are due today are not arriving, fallback: payments keyed in by hand}
        - {service: online banking, stake: Customers cannot reach their money and queues are forming at branches, fallback: telephone banking and longer branch hours}
  web_shop:
    label: shop
    offers: under_contract
    never_in: [hospital, bank]
    attrs:
      people: customers
      records: "names, home addresses, orders and password hashes"
      authority: the Information Commissioner's Office
      money: pounds
      count: ["31,000", "88,000", "240,000"]
      work:
        - {service: the checkout, stake: Orders are being lost in the busiest week of the year, fallback: orders by telephone}
        - {service: the warehouse system, stake: Parcels are not leaving and refunds are piling up, fallback: printed picking lists}

  service_desk:
    agent: true
    can: [report_locked_files, report_spread, report_hidden_rule, report_failed_job, report_night_login, report_scan, report_lost_laptop, report_printer_fault]
  duty_manager:
    agent: true
    can: [report_impact, pass_on_rumour, report_blackout, report_finance_stopped, report_complaints, name_a_leaver, name_a_contractor]
  monitoring_system:
    agent: true
    can: [report_backup_wipe, report_good_backup, report_bad_backup, report_second_key, report_key_in_use]
  forensic_firm: {agent: true, can: [report_way_in, confirm_breach]}
  board_chair: {label: chair of the board, agent: true, can: [ask_for_update, press_for_answer]}
  reporter:
    agent: true
    can: [ask_for_comment, put_wrong_figure, run_story]
    attrs:
      outlet: [the regional newspaper, a national radio station, a security news site]
  insurer: {agent: true, can: state_cover}
