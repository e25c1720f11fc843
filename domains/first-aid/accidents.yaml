# How the casualty comes to be hurt. Each accident says which part is burnt, and by what.

services:
  burning_clothes: {is: danger}
  chemical: {is: danger}
  corrosive_liquid: {is: chemical}
  corrosive_powder: {is: chemical}
  live_casing: {is: live_current}
  hot_drink:
  steam:
  boiling_liquid:

states:
  - burnt(Who, Part)
  - hurt_by(Who, Source)
  - wet_hands(Who)

relations: [on_the_arm(Part), delicate(Part)]

facts:
  - on_the_arm(hand)
  - on_the_arm(forearm)
  # A burn here is serious whatever its size.
  - delicate(hand)
  - delicate(foot)

actions:
  # The planner adds this where a story needs it.
  rinse_hands:
    by: Who
    effects: wet_hands(Who)
    tell: $Who rinses ${Who.his} hands and does not dry them.

  knock_over:
    params: [Who, Part]
    by: Who
    needs: [hot_drink(Source), is(Part, body_part), not delicate(Part)]
    effects: [burnt(Who, Part), hurt_by(Who, Source)]
    tell: ${Who.he} knocks it over, and some of the ${Source.liquid} splashes ${Who.his} $Part.
  reach_through_steam:
    params: [Who]
    by: Who
    needs: steam(Source)
    effects: [burnt(Who, forearm), hurt_by(Who, Source)]
    tell: ${Who.he} reaches across it, and the steam catches ${Who.his} forearm.
  lose_grip:
    params: [Who, Part]
    by: Who
    needs: [boiling_liquid(Source), is(Part, body_part)]
    effects: [burnt(Who, Part), hurt_by(Who, Source)]
    tell: As ${Who.he} lifts $Source it slips, and ${Source.liquid} pours over ${Who.his} $Part.
  brush_against:
    params: [Who]
    by: Who
    needs: hot_surface(Source)
    effects: [burnt(Who, forearm), hurt_by(Who, Source)]
    tell: A little later ${Who.his} bare forearm brushes against ${Source.surface}.
  reach_over_flame:
    params: [Who]
    by: Who
    needs: open_flame(Source)
    effects: [burnt(Who, forearm), hurt_by(Who, Source)]
    tell: Without looking, ${Who.he} reaches over the flame with a bare arm.
  fall_against:
    params: [Who, Part]
    by: Who
    needs: [hot_surface(Source), is(Part, body_part), on_the_arm(Part)]
    effects: [burnt(Who, Part), hurt_by(Who, Source)]
    tell: A little later ${Who.he} trips, and lands with ${Who.his} $Part pressed on ${Source.surface}.
  catch_sleeve:
    params: [Who]
    by: Who
    needs: open_flame(Source)
    effects: [burnt(Who, forearm), hurt_by(Who, Source), burning_clothes(Who)]
    tell: ${Who.he} leans across the flame, and ${Who.his} loose sleeve catches fire.
  splash:
    params: [Who, Part]
    by: Who
    needs: [corrosive_liquid(Source), is(Part, body_part), on_the_arm(Part)]
    effects: [burnt(Who, Part), hurt_by(Who, Source)]
    tell: ${Who.he} is not wearing gloves, and it splashes over ${Who.his} $Part and sleeve.
  spill_powder:
    params: [Who, Part]
    by: Who
    needs: [corrosive_powder(Source), is(Part, body_part), on_the_arm(Part)]
    effects: [burnt(Who, Part), hurt_by(Who, Source)]
    tell: It tips over, and the powder spills across ${Who.his} $Part.
  touch_bare_wire:
    params: [Who]
    by: Who
    needs: bare_wire(Source)
    effects: [burnt(Who, hand), hurt_by(Who, Source)]
    tell: ${Who.he} takes hold of the flex where it is frayed, and gets an electric shock.
  touch_with_wet_hands:
    params: [Who]
    by: Who
    needs: [wet_hands(Who), live_casing(Source)]
    effects: [burnt(Who, hand), hurt_by(Who, Source)]
    tell: The switch is cracked, and ${Who.he} gets an electric shock through ${Who.his} wet fingers.
  collapse:
    params: [Who]
    by: Who
    needs: electrical_burn(Who)
    tell: ${Who.he} collapses.
  faint:
    params: [Who]
    by: Who
    needs: large_scald(Who)
    tell: ${Who.he} staggers clear of the spill, turns pale and slides to the ground.
