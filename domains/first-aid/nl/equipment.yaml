# The Dutch for ../equipment.yaml.

translations:
  nl:
    services.gloves.label: om de handen te beschermen
    services.warmth.label: om het slachtoffer warm te houden
    services.padding.label: zacht materiaal
    services.leg_rest.label: bruikbaar als beensteun
    services.dressing.label: om op een wond te drukken
    services.clean_cloth.label: schoon en pluisvrij
    services.bandage.label: om mee te verbinden
    services.triangular_bandage.label: voor een mitella of een brede das
    services.refreshment.label: verleidelijk, maar hier verkeerd
    services.seat.label: verleidelijk, maar hier verkeerd
    services.kit_supplies.label: om uit te kiezen
    services.small_dressing.label: in de verbanddoos, maar te klein

    objects.disposable_gloves.label: {text: wegwerphandschoenen, a: een paar wegwerphandschoenen}
    objects.rubber_gloves.label: {text: huishoudhandschoenen, a: een paar huishoudhandschoenen}
    objects.blanket.label: deken
    objects.foil_blanket.label: reddingsdeken
    objects.picnic_rug.label: {text: picknickkleed, the: het}
    objects.duvet.label: {text: dekbed, the: het}
    objects.sleeping_bag.label: slaapzak
    objects.cushion.label: {text: kussen, the: het}
    objects.folded_jumper.label: opgevouwen trui
    objects.folded_jacket.label: opgevouwen jas
    objects.footstool.label: {text: voetenbankje, the: het}
    objects.crate.label: {text: krat, the: het}
    objects.box_of_paper.label: doos printerpapier
    objects.rucksack.label: rugzak
    objects.wound_dressing.label: {text: steriele wondkompres, a: een steriel wondkompres, the: het}
    objects.gauze_pad.label: {text: dikke gaaskompres, a: een dik gaaskompres, the: het}
    objects.tea_towel.label: schone theedoek
    objects.cotton_cloth.label: schone katoenen doek
    objects.roller_bandage.label: zwachtel
    objects.crepe_bandage.label: ideaalzwachtel
    objects.triangular_bandages.label: {text: driekante doeken, a: een pak driekante doeken}
    objects.glass_of_water.label: {text: glas water, the: het}
    objects.can_of_cola.label: {text: blikje cola, the: het}
    objects.packet_of_biscuits.label: {text: pak koekjes, the: het}
    objects.chair.label: stoel
    objects.folding_chair.label: klapstoel
    objects.stool.label: kruk
    objects.first_aid_kit.label: verbanddoos
    objects.first_aid_kit.offers.kit_supplies.tell: >-
      Hij is dicht, en er zitten kompressen en zwachtels in alle maten in.
    objects.box_of_plasters.label: {text: doosje pleisters, the: het}
    objects.eye_pad.label: {text: oogkompres, the: het}
