# The Dutch for ../help.yaml.

translations:
  nl:
    tasks.get_help.label: hulp inschakelen
    tasks.get_help.debrief:
      - Waarom belde je op dat moment, en wat moest degene aan de lijn vooral weten?
    tasks.get_help.methods.have_someone_call.debrief:
      - Hoe wist je zeker dat er echt was gebeld?

    actions.seek_advice.label: vraag medisch advies
    actions.seek_advice.tell: >-
      Vraag met $Phone medisch advies voor $Patient. Voor zo'n kleine brandwond is geen ambulance nodig.
    actions.call_ambulance.label: bel 112
    actions.call_ambulance.tell: >-
      Bel 112 met $Phone op de luidspreker. Zeg waar je bent, wat er is gebeurd en hoe het met $Patient gaat.
    actions.ask_to_call.label: laat 112 bellen
    actions.ask_to_call.tell: >-
      Laat $Helper met $Phone 112 bellen. Zeg wat ${Helper.he} moet doorgeven, en vraag om terugkoppeling.
    actions.report_the_arrest.label: meld de circulatiestilstand
    actions.report_the_arrest.tell: >-
      Zorg, zonder te stoppen met reanimeren, dat de meldkamer via $Phone hoort dat $Patient niet ademt. Laat een
      omstander een AED halen.
    actions.update_the_call.label: meld de verandering
    actions.update_the_call.tell: Zorg dat de meldkamer via $Phone direct hoort dat $Patient achteruit is gegaan.
    actions.make_the_call.label: 112 bellen
    actions.make_the_call.tell: $Who belt, en meldt dat er een ambulance onderweg is.
