# The Dutch for ../hazards.yaml.

translations:
  nl:
    types.hot_cup.props:
      - een vervanger voor $Self (koud en leeg)
    types.hot_cup.offers.hot_drink.tell: $Self is omgevallen en ligt in een plas die nog heet en glad is.
    types.hot_cup.offers.drink_in_reach.tell: Op de grond gevallen, met een plas eromheen.
    types.steaming.props:
      - een vervanger voor $Self (koud en leeg)
    types.steaming.offers.steam.tell: Het kookt nog, en de stoom slaat eraf.
    types.hot_vessel.props:
      - een vervanger voor $Self (koud en leeg)
    types.hot_vessel.offers.boiling_liquid.tell: $Self ligt leeg naast de plas.
    types.liquid_chemical.props:
      - een schone, lege verpakking met een nagemaakt gevarenetiket
    types.liquid_chemical.offers.corrosive_liquid.tell: >-
      $Self is open, er is gemorst, en het etiket waarschuwt voor een bijtende stof.
    types.powdered_chemical.props:
      - een pot bloem met een nagemaakt gevarenetiket
    types.powdered_chemical.offers.corrosive_powder.tell: >-
      $Self ligt open, en het etiket waarschuwt voor een bijtende stof.
    types.cracked_appliance.props:
      - een vervanger voor $Self (niet aangesloten, droog en heel)
    types.cracked_appliance.offers.live_casing.tell: >-
      $Self staat nog onder spanning, en de schakelaar is gebarsten en nat.

    objects.mug_of_tea.label: mok thee
    objects.mug_of_tea.attrs.use: zet een mok thee
    objects.mug_of_tea.attrs.liquid: hete thee
    objects.cafetiere.label: cafetière
    objects.cafetiere.attrs.use: vult een cafetière met kokend water
    objects.cafetiere.attrs.liquid: hete koffie
    objects.flask_of_coffee.label: thermoskan koffie
    objects.flask_of_coffee.attrs.use: draait een thermoskan koffie open
    objects.flask_of_coffee.attrs.liquid: hete koffie
    objects.cup_of_soup.label: beker soep
    objects.cup_of_soup.attrs.use: koopt een beker soep bij een kraam
    objects.cup_of_soup.attrs.liquid: hete soep
    objects.beaker_of_hot_water.label: {text: bekerglas heet water, the: het}
    objects.beaker_of_hot_water.attrs.use: verwarmt een bekerglas water
    objects.beaker_of_hot_water.attrs.liquid: heet water
    objects.kettle.label: waterkoker
    objects.kettle.attrs.use: zet de waterkoker aan
    objects.kettle.attrs.liquid: kokend water
    objects.pan_of_pasta.label: pan pasta
    objects.pan_of_pasta.attrs.use: kookt een pan pasta
    objects.pan_of_pasta.attrs.liquid: kokend water
    objects.stockpot.label: soeppan
    objects.stockpot.attrs.use: brengt een grote pan bouillon aan de kook
    objects.stockpot.attrs.liquid: kokende bouillon
    objects.tea_urn.label: heetwaterketel
    objects.tea_urn.attrs.use: zet de heetwaterketel aan voor de thee
    objects.tea_urn.attrs.liquid: kokend water
    objects.water_bath.label: {text: waterbad, the: het}
    objects.water_bath.attrs.use: brengt een waterbad aan de kook
    objects.water_bath.attrs.liquid: kokend water
    objects.drain_cleaner.label: fles ontstopper
    objects.drain_cleaner.attrs.use: opent een fles ontstopper voor de gootsteen
    objects.oven_cleaner.label: fles ovenreiniger
    objects.oven_cleaner.attrs.use: opent een fles ovenreiniger
    objects.grill_cleaner.label: fles grillreiniger
    objects.grill_cleaner.attrs.use: opent een fles bijtende grillreiniger
    objects.battery_acid.label: fles accuzuur
    objects.battery_acid.attrs.use: opent een fles accuzuur
    objects.hydrochloric_acid.label: fles zoutzuur
    objects.hydrochloric_acid.attrs.use: begint uit een fles zoutzuur te schenken
    objects.sodium_hydroxide.label: kolf natronloog
    objects.sodium_hydroxide.attrs.use: pakt een kolf natronloog op
    objects.caustic_soda.label: pot caustische soda
    objects.caustic_soda.attrs.use: wrikt een pot caustische soda open
    objects.dishwasher_powder.label: pot professioneel vaatwaspoeder
    objects.dishwasher_powder.attrs.use: wrikt een pot professioneel vaatwaspoeder open
    objects.hair_dryer.label: föhn
    objects.hair_dryer.attrs.use: pakt de föhn
    objects.blender.label: blender
    objects.blender.attrs.use: wil de blender aanzetten
    objects.candyfloss_machine.label: suikerspinmachine
    objects.candyfloss_machine.attrs.use: wil de suikerspinmachine aanzetten
    objects.centrifuge.label: centrifuge
    objects.centrifuge.attrs.use: wil de centrifuge aanzetten
    objects.coffee_machine.label: {text: koffiezetapparaat, the: het}
    objects.coffee_machine.attrs.use: wil het koffiezetapparaat aanzetten
    objects.pillar_drill.label: kolomboormachine
    objects.pillar_drill.attrs.use: wil de kolomboormachine aanzetten
