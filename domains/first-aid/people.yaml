# Who is there, and all that can be wrong with the casualty.

services:
  burn:
  minor_burn: {is: burn, about: "Smaller than the casualty's hand, shallow, and not on a hand or foot."}
  serious_burn: {is: [burn, emergency]}
  heat_burn: {is: burn}
  scald: {is: heat_burn}
  small_scald: {is: [scald, minor_burn]}
  large_scald: {is: [scald, serious_heat_burn]}
  dry_burn: {is: heat_burn}
  small_dry_burn: {is: [dry_burn, minor_burn]}
  deep_dry_burn: {is: [dry_burn, serious_heat_burn]}
  flame_burn: {is: serious_heat_burn}
  serious_heat_burn: {is: [heat_burn, serious_burn]}
  chemical_burn: {is: serious_burn}
  liquid_chemical_burn: {is: chemical_burn}
  powder_burn: {is: chemical_burn}
  electrical_burn: {is: serious_burn}
  emergency: {about: Anything that takes an ambulance.}

  responsive: {excludes: unresponsive}
  alert: {is: responsive, excludes: groggy}
  groggy: {is: responsive}
  unresponsive: {is: emergency}
  unresponsive_breathing: {is: unresponsive, excludes: cardiac_arrest}
  cardiac_arrest: {is: unresponsive}

  distress: {excludes: unresponsive}
  anxious: {is: distress}
  embarrassed: {is: distress}
  panic: {is: distress}
  reluctant: {is: distress}

  dry_cough:
  jewellery:
  stuck_clothing:
  in_contact:
  helper:
  agitated:

values:
  body_part: [hand, forearm, shin, foot]

objects:
  casualty:
    is: adult
    can:
      - rinse_hands
      - knock_over
      - reach_through_steam
      - lose_grip
      - brush_against
      - reach_over_flame
      - fall_against
      - catch_sleeve
      - splash
      - spill_powder
      - touch_bare_wire
      - touch_with_wet_hands
      - collapse
      - faint
    offers:
      # Burns. `excludes: burn` keeps each casualty to one accident.
      - service: small_scald
        difficulty: [0, 0.4]
        excludes: burn
        story: knock_over(Self, Part)
        tell: $Self has a red, painful patch on ${Self.his} $Part, smaller than ${Self.his} palm.
        moulage: A red patch on the $Part, about 5 cm across.
      - service: small_scald
        difficulty: [0, 0.4]
        excludes: burn
        story: reach_through_steam(Self)
        tell: $Self has a small, red, stinging patch on ${Self.his} forearm.
        moulage: A red patch on the inner forearm, about 4 cm across.
      - service: large_scald
        difficulty: [0.5, 0.9]
        excludes: burn
        story: lose_grip(Self, Part)
        tell: Most of ${Self.name}'s $Part is red and swollen, and blisters are forming.
        moulage: Red over most of the $Part, with several blisters and wet clothing.
      - service: small_dry_burn
        difficulty: [0, 0.4]
        excludes: burn
        story: brush_against(Self)
        tell: $Self has a narrow red mark on ${Self.his} forearm, and says that it hurts.
        moulage: A red stripe on the forearm, about 5 cm long.
      - service: small_dry_burn
        difficulty: [0.1, 0.45]
        excludes: burn
        story: reach_over_flame(Self)
        tell: $Self has a small red patch on ${Self.his} forearm, with one blister.
        moulage: A red patch on the forearm with one small blister.
      - service: deep_dry_burn
        difficulty: [0.5, 0.85]
        excludes: burn
        story: fall_against(Self, Part)
        tell: The burn on ${Self.name}'s $Part is white in the middle, and red and blistered round the edge.
        moulage: A waxy white patch on the $Part, with a red, blistered edge.
      - service: flame_burn
        difficulty: [0.7, 1]
        excludes: burn
        story: catch_sleeve(Self)
        tell: ${Self.name}'s sleeve is alight. Once it is out, the forearm is blistered and partly charred.
        moulage: Blisters and black patches on the forearm.
        props: [a scorched old shirt, orange ribbons to stand for the flames]
      - service: liquid_chemical_burn
        difficulty: [0.3, 0.7]
        excludes: burn
        story: splash(Self, Part)
        tell: ${Self.name}'s $Part is wet and red, and the stinging is getting worse.
        moulage: Red blotches on the $Part, and a wet stain on the clothing beside it.
      - service: powder_burn
        difficulty: [0.55, 0.95]
        excludes: burn
        story: spill_powder(Self, Part)
        tell: White powder clings to ${Self.name}'s $Part and sleeve. The skin under it is red and stings.
        moulage: Red blotches on the $Part, dusted with flour.
      - service: electrical_burn
        difficulty: [0.3, 0.9]
        excludes: burn
        story: touch_bare_wire(Self)
        tell: $Self has a small, deep burn on one palm, and a second where the current left by the wrist.
        moulage: A small charred mark on the palm, and another on the wrist.
      - service: electrical_burn
        difficulty: [0.45, 1]
        excludes: burn
        story: touch_with_wet_hands(Self)
        tell: $Self has small, pale burns on the fingertips, and a second where the current left by the wrist.
        moulage: Small white marks on the fingertips, and a charred mark on the wrist.

      # How the casualty responds.
      - service: alert
        difficulty: [0, 0.75]
        tell: $Self, ${Self.age}, is awake, breathes normally and answers clearly.
      - service: groggy
        difficulty: [0.5, 0.85]
        needs: electrical_burn(Self)
        tell: $Self, ${Self.age}, is dazed. ${Self.he} breathes normally but answers slowly, and asks what happened.
      - service: unresponsive_breathing
        difficulty: [0.6, 0.9]
        story: collapse(Self)
        tell: $Self, ${Self.age}, lies on ${Self.his} back and does not respond. ${Self.he} is breathing normally.
      - service: unresponsive_breathing
        difficulty: [0.6, 0.9]
        story: faint(Self)
        tell: $Self, ${Self.age}, is pale and does not respond. ${Self.he} is breathing normally.
      - service: cardiac_arrest
        difficulty: [0.8, 1]
        story: collapse(Self)
        tell: $Self, ${Self.age}, does not respond. ${Self.he} gives an occasional gasp, but is not breathing normally.
        props: a manikin for the CPR

      # How the casualty behaves.
      - service: anxious
        difficulty: [0, 0.75]
        excludes: distress
        tell:
          - $Self is shaken, and keeps asking whether it will scar.
          - $Self is close to tears, and keeps asking how bad it is.
      - service: embarrassed
        difficulty: [0, 0.45]
        excludes: distress
        needs: [alert(Self), not serious_heat_burn(Self)]
        tell: $Self is embarrassed, apologises again and again, and says that it is nothing.
      - service: panic
        difficulty: [0.55, 1]
        excludes: distress
        needs: alert(Self)
        tell: $Self is panicking. ${Self.he} shouts, pulls away and will not listen at first.
      - service: reluctant
        difficulty: [0.45, 0.9]
        excludes: distress
        needs: [alert(Self), not flame_burn(Self)]
        tell: After a minute or two of water, $Self says that it is enough, and wants to get back to what ${Self.he} was doing.

      # What makes it harder.
      - service: dry_cough
        difficulty: [0.65, 1]
        needs: flame_burn(Self)
        tell: $Self has a dry cough that ${Self.he} did not have before.
      - service: jewellery
        difficulty: [0.2, 0.9]
        needs: [burnt(Self, Part), on_the_arm(Part)]
        tell: $Self wears a ring and a watch on the burnt side.
        props: [a ring, a watch]
      - service: stuck_clothing
        difficulty: [0.7, 1]
        needs: flame_burn(Self)
        tell: Part of the sleeve has stuck to the burn.
      - service: in_contact
        difficulty: [0.7, 1]
        needs: [unresponsive(Self), hurt_by(Self, Source), live_current(Source)]
        tell: ${Self.name}'s hand is still touching $Source, and the way to its switch and plug is blocked.

  bystander:
    is: adult
    can: [make_the_call]
    offers:
      - service: helper
        difficulty: [0.4, 1]
        tell: $Self has no training, but does exactly what ${Self.he} is told, and nothing more.
      - service: agitated
        difficulty: [0.7, 1]
        tell: $Self crowds in and shouts that it looks terrible, until given something to do.
