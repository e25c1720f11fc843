# Business email compromise: a payment is diverted from inside a real mailbox.

services:
  payment_fraud: {is: attacker}
  mailbox_door: {about: A way into a mailbox.}

states: [payment_known, rule_found, recall_answered, account_secured, second_request, supplier_pressing, supplier_replied]

types:
  fraudster:
    agent: true
    can: [enter_mailbox, hide_mail, divert_payment, ask_for_more]
    attrs:
      evidence: the false messages with their headers and the mailbox's audit log and rules
      impact: has been suspended by its supplier, over the unpaid invoice
      haul: the whole mailbox was downloaded, with a spreadsheet that should never have been in it
      since: [ten days ago, three weeks ago, six weeks ago]
      sum: ["48,200", "136,500", "212,900"]
      clerk: [Ines Varga, Tom Okoye, Mirjam Claes, Daniel Roche]

objects:
  lone_fraudster:
    is: fraudster
    label: attacker
    attrs: {who: a lone fraudster, trick: a look-alike of the supplier's address}
    offers: {service: payment_fraud, difficulty: [0, 0.5], story: &fraud [enter_mailbox(Self), hide_mail(Self), divert_payment(Self)]}
  fraud_ring:
    is: fraudster
    label: attacker
    attrs: {who: a ring with accounts in four countries, trick: a forged letter in a real thread}
    offers: {service: payment_fraud, difficulty: [0.5, 1], story: *fraud}
  false_sign_in_page:
    label: way in
    offers: mailbox_door
    attrs:
      how: a false sign-in page
      trace: The clerk followed a link to a shared document, and typed their password into a false page
      fix: block the page, pull the message from every inbox, and reset the password of all who followed the link
  reused_password:
    label: way in
    offers: mailbox_door
    attrs:
      how: a password that had leaked from another site
      trace: The password had leaked from another site, and an old mail protocol let it in with no second factor
      fix: switch the old protocol off, and require a second factor for every mailbox

  supplier: {agent: true, can: [chase_invoice, press_for_payment, report_lure, deny_fault]}
  paying_bank: {label: bank that sent the payment, agent: true, can: [freeze_most, freeze_little]}

templates:
  email_compromise:
    label: respond to a diverted payment
    brief:
      - It is the last working day of the month, and finance has asked for a word. News will reach each of you separately, so share it.
      - It is a quiet Wednesday, until finance asks for a word. News will reach each of you separately, so share it.
    data:
      sources:
        - {title: "FBI IC3, business email compromise", url: "https://ic3.gov/CrimeInfo/BEC"}
        - {title: "Microsoft, responding to a compromised email account (the signs)", url: "http://learn.microsoft.com/en-us/defender-office-365/responding-to-a-compromised-email-account"}
        - {title: "O365HQ, steps for a compromised account (second-hand)", url: "https://support.o365hq.com/portal/en/kb/articles/recommended-steps-to-take-if-an-account-is-compromised"}
    players:
      lead:
      analyst:
      engineer:
      spokesperson:
      counsel:
      treasurer:
        label: finance manager
        brief: >-
          You release payments, and are the one whom the paying bank knows. You hold each supplier's telephone number on file.
          The next payment run leaves this afternoon, and your chief executive is travelling.
    needs: payment_fraud(Thief)
    injects:
      - {do: chase_invoice(Thief), at: 0, to: [treasurer, lead], channel: phone}
      - {do: report_hidden_rule(Thief), at: 30 min, to: [analyst, engineer], channel: ticket}
      - {do: report_impact(Thief), at: 1 h 30 min, channel: phone}
      - {do: pass_on_rumour, at: 2 h, to: spokesperson, channel: chat}
      - {do: ask_for_more, at: 2 h 30 min, to: treasurer, channel: email}
      - {do: report_lure, at: 3 h 30 min, to: [spokesperson, treasurer], channel: phone, when: not account_secured}
      - {do: report_printer_fault, at: 4 h, to: engineer, channel: ticket}
      - {do: ask_for_update, at: 4 h 30 min, to: lead, channel: phone}
      - {do: press_for_payment(Thief), at: 6 h, to: [treasurer, lead], channel: phone}
      - {do: report_way_in, at: 1 d, to: [analyst, engineer], channel: email}
      - {do: confirm_breach(Thief), at: 1 d 1 h, to: [analyst, lead, counsel], channel: phone}
      - {do: ask_for_comment, at: 1 d 3 h, to: spokesperson, channel: phone}
      - {do: run_story, at: 1 d 6 h, channel: news, when: not comment_given}
    steps:
      - any_order: [{do: recall_payment, by: treasurer, critical: true, within: 1 h, from: chase_invoice}, take_command]
      - contain_fraud(Thief)
      - any_order:
          - {do: start_fallback, by: engineer}
          - {do: brief_staff, by: spokesperson}
          - {do: verify_request, by: treasurer, critical: true}
          - {do: report_fraud, by: [counsel, treasurer]}
          - give_first_notice
          - weigh_a_lead
      - any_order: [{do: brief_board, by: lead}, {do: follow_the_money, by: treasurer}]
      - settle_with_supplier
      - any_order: [{do: close_way_in, by: engineer}, {do: report_breach, by: counsel}]
      - {do: answer_the_press, by: spokesperson, within: 2 h, from: ask_for_comment}
      - any_order: [tell_those_affected, {do: follow_up_notice, by: counsel}]
      - {do: hold_review, by: lead}
    avoid:
      - {do: ring_number_in_message, why: The fraudster answers it. Use a number that is already on file.}
      - {do: email_new_password, why: The attacker may still be reading the mailbox.}
      - {do: plan_by_email, why: The attacker may be reading it.}
    debrief:
      - What does it take to change a supplier's bank details in your organisation, and who checks?
      - Would the clerk have felt safe to own up at once?

tasks:
  contain_fraud:
    label: take the mailbox back
    params: [Thief]
    trains: contain
    methods:
      evidence_first:
        steps:
          - {do: keep_evidence(Thief), by: analyst}
          - {do: read_audit_log, by: analyst}
          - decide: Someone else is in the mailbox now. Whom do you lock out?
            by: [lead, engineer]
            options:
              one_account:
                label: That one account, at once
                why: It ends the access that you know of, and finance can work on. Other mailboxes must still be checked.
                steps: [{do: secure_account, by: engineer, critical: true, within: 30 min}]
              all_finance:
                label: Everyone in finance, at once
                score: 0.9
                why: It covers mailboxes that you have not checked yet, and stops finance just when it has most to do.
                injects: [{do: report_finance_stopped, at: 20 min, to: [lead, treasurer], channel: in person}]
                steps: [{do: secure_department, by: engineer, critical: true, within: 30 min}]
              nobody_yet:
                label: Nobody for an hour, to learn the fraudster's other accounts
                score: 0.5
                why: It might give the police more to go on. Meanwhile the mailbox is used against others, in your name.
                injects: [{do: report_lure, at: 45 min, to: [spokesperson, treasurer], channel: phone}]
                steps: [{do: watch_attacker, by: analyst}, {do: secure_account, by: engineer, critical: true}]
          - any_order: [{do: remove_rules, by: engineer}, {do: warn_contacts, by: spokesperson}]
  follow_the_money:
    label: follow the money
    trains: recover
    methods:
      mostly_frozen:
        difficulty: [0, 0.5]
        injects: [{do: freeze_most, at: 30 min, to: treasurer, channel: phone}]
        steps: check_other_payments
      mostly_gone:
        difficulty: [0.5, 1]
        injects: [{do: freeze_little, at: 30 min, to: treasurer, channel: phone}]
        steps: [check_other_payments, claim_on_insurance]
  settle_with_supplier:
    label: settle with the supplier
    trains: recover
    methods:
      by_a_known_number:
        steps:
          - {do: confirm_bank_details, by: treasurer, critical: true}
          - decide: The supplier will not restore the service until it is paid. What do you do?
            by: [lead, treasurer]
            options:
              pay_again:
                label: Pay the invoice again, today
                why: The service comes back, and who bears the loss can be settled later. You may never see the first payment again.
                steps: [{do: pay_supplier, by: treasurer}]
              dispute:
                label: Hold the payment, and ask who was at fault
                score: 0.8
                why: The supplier's own mail may have been the source. But the service stays off while you argue.
                injects: [{do: deny_fault, at: 1 h, to: [counsel, lead], channel: letter}]
                steps:
                  - {do: write_to_supplier, by: counsel}
                  - {do: read_supplier_reply, by: counsel}
                  - decide: The supplier's mail was not broken into. Do you still hold the payment?
                    by: lead
                    options:
                      give_way:
                        label: Pay now
                        why: The facts have changed, and so should the decision.
                        steps: [{do: pay_supplier, by: treasurer}]
                      offer_half:
                        label: Offer half now, and half when the recall is settled
                        score: 0.8
                        why: It spares cash and may be accepted, but it strains a supplier who did nothing wrong.
                        steps: [{do: agree_instalments, by: treasurer}]

actions:
  enter_mailbox:
    params: [Thief]
    by: Thief
    needs: mailbox_door(Door)
    effects: came_through(Door)
    tell: $Thief is ${Thief.who}, and got into the mailbox of ${Thief.clerk} in finance ${Thief.since}, through ${Door.how}.
  hide_mail:
    params: [Thief]
    by: Thief
    tell: $Thief downloaded the mailbox, and set a rule that forwards and hides all mail about invoices.
  divert_payment:
    params: [Thief]
    by: Thief
    needs: organisation(Org)
    tell: With ${Thief.trick}, $Thief had the supplier's bank details changed. Yesterday ${Thief.sum} ${Org.money} went to the new account.

  chase_invoice:
    params: [Thief]
    by: Supplier
    needs: organisation(Org)
    effects: [alarm_raised, payment_known]
    tell:
      - $Supplier asks about an overdue invoice for ${Thief.sum} ${Org.money}. You paid it yesterday, to their new account. They have no new account.
      - $Supplier has sent three reminders for ${Thief.sum} ${Org.money}, which nobody has seen. It was paid yesterday, to an account that they do not know.
  report_hidden_rule:
    params: [Thief]
    by: Desk
    effects: rule_found
    tell: ${Thief.clerk} in finance has been missing mail. $Desk has found a rule in that mailbox which nobody remembers making.
  ask_for_more:
    by: Thief
    needs: payment_fraud(Thief)
    effects: second_request
    tell:
      - 'An email in the chief executive''s name: "I need a deposit paid before three, in confidence. I am in meetings, so do not ring."'
      - 'An email in the name of a second supplier: "Our bank is being audited. Please use the account below today, and ring this number to confirm."'
  report_lure:
    by: Supplier
    tell: $Supplier has just had a link to a "shared invoice" from your finance mailbox. Two of their staff have opened it.
  report_finance_stopped:
    by: Manager
    tell: $Manager says that nobody in finance can sign in, and that the payment run is due this afternoon.
  freeze_most:
    by: Bank
    effects: recall_answered
    tell: The receiving bank has frozen four fifths of the money. Getting it back will take some weeks.
  freeze_little:
    by: Bank
    effects: recall_answered
    tell: The receiving bank has frozen a tenth of the money. The rest was moved abroad overnight.
  press_for_payment:
    params: [Thief]
    by: Supplier
    needs: organisation(Org)
    effects: supplier_pressing
    tell: $Supplier is sorry to hear of the fraud, but is still owed ${Thief.sum} ${Org.money}. The service stays off until that is paid.
  deny_fault:
    by: Supplier
    effects: supplier_replied
    tell: $Supplier sends logs which show that its own mail was never broken into, and mentions its lawyers.

  recall_payment:
    label: ask the bank to recall the payment
    needs: payment_known
    takes: 10 min
    trains: contain
    tell: Ring the paying bank at once. Ask for a recall and a letter of indemnity, and have it contact the receiving bank.
  read_audit_log:
    label: read the mailbox's audit log
    needs: rule_found
    takes: 15 min
    trains: investigate
    tell: Read the audit log and the sent items. They show a session from abroad, which is still open.
  secure_account:
    label: secure the account
    effects: account_secured
    takes: 10 min
    tell: Reset the password, end its sessions and turn on a second factor. Give the clerk the new password in person.
  secure_department:
    label: secure all accounts in finance
    effects: account_secured
    takes: 30 min
    tell: Reset every password in finance, end all sessions and turn on a second factor.
  remove_rules:
    label: remove the attacker's rules
    needs: account_secured
    takes: 10 min
    tell: Remove forwarding addresses and rogue rules, and review delegates and administrator roles.
  warn_contacts:
    label: warn the mailbox's contacts
    takes: 15 min
    trains: communicate
    tell: Warn those who had mail from the account not to act on it, and to ring about any change of bank details.
  verify_request:
    label: verify the new request by telephone
    needs: second_request
    takes: 5 min
    trains: contain
    tell: Pay nothing, and ring the supposed sender on the number that is on file. They sent no such message.
  report_fraud:
    label: report the fraud
    needs: declared
    takes: 20 min
    trains: command
    tell: Report the fraud to the police, with the details of both accounts.
  check_other_payments:
    label: check other changes of bank details
    needs: recall_answered
    takes: 30 min
    tell: Log the bank's answer, and hold every payment to an account that was changed lately until it is confirmed.
  claim_on_insurance:
    label: tell the insurer of the loss
    needs: recall_answered
    takes: 15 min
    tell: Tell the insurer, and ask whether the policy covers a payment that your own staff made.
  confirm_bank_details:
    label: confirm the supplier's real account
    needs: supplier_pressing
    takes: 10 min
    tell: Ring the supplier back on the number that is on file, and confirm its real bank details.
  pay_supplier:
    label: pay the supplier
    takes: 20 min
    tell: Pay the confirmed account, with a second person's approval.
  write_to_supplier:
    label: dispute the invoice
    takes: 30 min
    tell: Write to the supplier, reserve your rights, and ask it to check its own mail.
  read_supplier_reply:
    label: advise on the supplier's reply
    needs: supplier_replied
    takes: 15 min
    tell: Tell the room what the reply does to your case.
  agree_instalments:
    label: agree to pay in two parts
    takes: 1 h
    tell: Agree the two payments in writing, and send the first to the confirmed account.

  ring_number_in_message: {label: ring a number that the message gives}
  email_new_password: {label: send the new password by email}
