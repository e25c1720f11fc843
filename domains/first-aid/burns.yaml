# Treating a burn. The water starts first; calling and calming happen while it runs.

tasks:
  treat_burn:
    label: treat a burn
    params: [Patient]
    methods:
      small_burn:
        difficulty: [0, 0.35]
        needs: [minor_burn(Patient), burnt(Patient, Part), alert(Patient)]
        steps:
          - do: cool_burn(Patient, Part)
            critical: true
          - calm_victim(Patient)
          - {do: keep_cooling, critical: true}
          - cover_burn(Patient, Part)
          - get_help(Patient)
        avoid: &heat_burn_mistakes
          - {do: apply_ice, why: It damages the skin further.}
          - {do: apply_grease, why: Only water and a clean cover belong on a burn.}
          - {do: burst_blisters, why: That lets in infection.}
          - {do: cover_with_fluff, why: The fibres stick to the burn.}
      small_burn_with_jewellery:
        difficulty: [0.2, 0.5]
        needs: [minor_burn(Patient), burnt(Patient, Part), alert(Patient)]
        brings: wrong_remedy
        steps:
          - do: cool_burn(Patient, Part)
            critical: true
          - any_order: [remove_jewellery(Patient), calm_victim(Patient)]
          - {do: keep_cooling, critical: true}
          - cover_burn(Patient, Part)
          - get_help(Patient)
        avoid: *heat_burn_mistakes
      serious_burn:
        difficulty: [0.5, 0.8]
        needs: [serious_heat_burn(Patient), burnt(Patient, Part), alert(Patient)]
        brings: wrong_remedy
        steps:
          - do: cool_burn(Patient, Part)
            critical: true
          - any_order: [get_help(Patient), remove_clothing(Patient, Part), calm_victim(Patient)]
          - {do: keep_cooling, critical: true}
          - cover_burn(Patient, Part)
          - keep_warm(Patient)
        avoid: *heat_burn_mistakes
      burn_with_stuck_clothing:
        difficulty: [0.75, 1]
        needs: [stuck_clothing(Patient), burnt(Patient, Part), alert(Patient)]
        brings: wrong_remedy
        steps:
          - do: cool_burn(Patient, Part)
            critical: true
          - any_order:
              - get_help(Patient)
              - remove_jewellery(Patient)
              - leave_stuck_cloth(Patient)
              - calm_victim(Patient)
          - {do: keep_cooling, critical: true}
          - cover_burn(Patient, Part)
          - keep_warm(Patient)
        avoid:
          - {do: pull_stuck_cloth, why: It tears the skin.}
          - {do: apply_ice, why: It damages the skin further.}
          - {do: apply_grease, why: Only water and a clean cover belong on a burn.}
          - {do: cover_with_fluff, why: The fibres stick to the burn.}
      liquid_chemical:
        difficulty: [0.3, 0.7]
        needs: [liquid_chemical_burn(Patient), burnt(Patient, Part), alert(Patient)]
        steps:
          - do: flood_burn(Patient, Part)
            critical: true
          - any_order: [get_help(Patient), remove_soiled_clothing(Patient), calm_victim(Patient)]
          - {do: keep_cooling, critical: true}
          - keep_warm(Patient)
        avoid: &chemical_mistakes
          - {do: neutralise, why: "It wastes time, and can make the burn worse."}
          - {do: wipe_off, why: That spreads it.}
      powdered_chemical:
        difficulty: [0.55, 0.95]
        needs: [powder_burn(Patient), burnt(Patient, Part), alert(Patient)]
        steps:
          - {do: brush_off(Patient), critical: true}
          - do: flood_burn(Patient, Part)
            critical: true
          - any_order: [get_help(Patient), remove_soiled_clothing(Patient), calm_victim(Patient)]
          - {do: keep_cooling, critical: true}
          - keep_warm(Patient)
        avoid: *chemical_mistakes
      electrical:
        difficulty: [0.3, 0.9]
        needs: [electrical_burn(Patient), burnt(Patient, Part), responsive(Patient)]
        steps:
          - find_both_burns(Patient)
          - do: cool_burn(Patient, Part)
            critical: true
          - any_order: [get_help(Patient), calm_victim(Patient)]
          - {do: keep_cooling, critical: true}
          - cover_burn(Patient, Part)
          - keep_warm(Patient)
        avoid: *heat_burn_mistakes
      while_unresponsive:
        about: The primary survey has called the ambulance already.
        difficulty: [0.9, 1]
        needs: [unresponsive_breathing(Patient), burnt(Patient, Part)]
        steps:
          - pour_water(Patient, Part)
          - cover_burn(Patient, Part)
          - keep_warm(Patient)
        avoid: *heat_burn_mistakes

actions:
  cool_burn:
    params: [Patient, Part]
    needs: [burn(Patient), water(Water), can_rinse(Water, Part), not danger]
    tell: Start cooling ${Patient.name}'s $Part at once with cool or lukewarm water from $Water.
  flood_burn:
    params: [Patient, Part]
    needs: [chemical_burn(Patient), running_water(Water), can_rinse(Water, Part), not danger]
    tell: Flood ${Patient.name}'s $Part with running water from $Water, so that it drains away from you both.
  pour_water:
    params: [Patient, Part]
    needs: [burn(Patient), carried_water(Water), not danger]
    tell: >-
      Leave $Patient on ${Patient.his} side. Pour cool water from $Water over ${Patient.his} $Part for
      at least 20 minutes, and keep checking ${Patient.his} breathing.
  keep_cooling:
    tell: Keep the water going for at least 20 minutes in all.
  brush_off:
    params: [Patient]
    needs: [powder_burn(Patient), gloves]
    tell: With gloves on, brush the dry powder off ${Patient.name}'s skin before using any water.
  find_both_burns:
    params: [Patient]
    needs: electrical_burn(Patient)
    tell: Look for the burns where the current went in and where it came out. Both need treating.
  remove_jewellery:
    params: [Patient]
    needs: jewellery(Patient)
    tell: Ease off ${Patient.name}'s ring and watch before any swelling starts.
  remove_clothing:
    params: [Patient, Part]
    tell: Take off any clothing or jewellery near the burnt $Part before it swells, unless it is stuck.
  leave_stuck_cloth:
    params: [Patient]
    needs: stuck_clothing(Patient)
    tell: Remove the loose part of the sleeve, and leave what has stuck to the burn.
  remove_soiled_clothing:
    params: [Patient]
    needs: chemical_burn(Patient)
    tell: Help $Patient out of the soiled clothing. Cut it rather than pull it over the head.
  cover_burn:
    params: [Patient, Part]
    needs: [burn(Patient), burn_cover(Cover), suits(Cover, Part)]
    tell: "Cover the cooled burn with $Cover: ${Cover.manner}."
  keep_warm:
    params: [Patient]
    needs: warmth(Blanket)
    tell: Keep $Patient warm with $Blanket, clear of the burn, and watch ${Patient.him} until the ambulance comes.

  # Mistakes
  apply_ice: {label: put ice or anything frozen on the burn}
  apply_grease: {label: "put butter, oil or cream on the burn"}
  burst_blisters: {label: burst any blisters}
  cover_with_fluff: {label: cover the burn with a towel or cotton wool}
  pull_stuck_cloth: {label: pull off cloth that has stuck}
  neutralise: {label: try to neutralise the chemical or hunt for an antidote}
  wipe_off: {label: wipe or rub the skin}
