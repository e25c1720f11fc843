# Making the scene safe. The first step that touches the casualty needs `not danger`.

tasks:
  make_safe:
    label: make the scene safe
    params: [Patient]
    methods:
      avoid_the_spill:
        needs: scald(Patient)
        steps: [look_for_danger, step_round_spill]
      stop_the_heat:
        needs: [dry_burn(Patient), hurt_by(Patient, Source), heat(Source)]
        steps: [look_for_danger, {do: stop_heat(Source), critical: true}]
      smother_the_flames:
        difficulty: [0.7, 1]
        needs: [flame_burn(Patient), hurt_by(Patient, Source), heat(Source)]
        steps:
          - look_for_danger
          - {do: smother(Patient), critical: true}
          - stop_heat(Source)
        avoid:
          - {do: let_run(Patient), why: Moving about fans the flames.}
      contain_the_chemical:
        difficulty: [0.3, 0.95]
        needs: [chemical_burn(Patient), hurt_by(Patient, Source), chemical(Source)]
        steps: [look_for_danger, {do: put_on_gloves, critical: true}, contain(Source)]
      cut_the_power:
        difficulty: [0.3, 0.85]
        needs: [electrical_burn(Patient), hurt_by(Patient, Source), live_current(Source)]
        steps: [look_for_danger, {do: cut_power(Source), critical: true}]
        avoid:
          - {do: touch_too_soon(Patient), why: The current could pass through the trainee too.}
      break_the_contact:
        difficulty: [0.75, 1]
        needs: [electrical_burn(Patient), hurt_by(Patient, Source), live_current(Source)]
        brings: in_contact(Patient)
        steps:
          - look_for_danger
          - do: push_clear(Patient, Source)
            critical: true
        avoid:
          - {do: touch_too_soon(Patient), why: The current would pass through the trainee too.}

actions:
  look_for_danger:
    tell: Stop, and look for danger before going near.
  step_round_spill:
    tell: See that nothing more can scald anyone, and keep clear of any spill.
  stop_heat:
    params: [Source]
    needs: heat(Source)
    effects: not heat(Source)
    tell: ${Source.remedy}.
  smother:
    label: stop, drop, wrap and roll
    params: [Patient]
    needs: [burning_clothes(Patient), heavy_cloth(Cloth)]
    effects: not burning_clothes(Patient)
    tell: Get $Patient to stop and drop to the ground. Wrap ${Patient.him} in $Cloth, and roll ${Patient.him} until the flames are out.
  put_on_gloves:
    needs: gloves(Gloves)
    tell: Put on $Gloves.
  contain:
    params: [Source]
    needs: chemical(Source)
    effects: not chemical(Source)
    tell: Close $Source if that is safe, keep everyone clear of the spill, and let in fresh air if indoors.
  cut_power:
    params: [Source]
    needs: [live_current(Source), power_switch(Switch)]
    effects: not live_current(Source)
    tell: ${Switch.remedy}, without touching $Source.
  push_clear:
    params: [Patient, Source]
    needs: [live_current(Source), insulating_pole(Pole), insulating_mat(Mat)]
    effects: not live_current(Source)
    tell: Stand on $Mat. With $Pole, push ${Patient.name}'s arm clear, then move ${Patient.him} well away from $Source.

  # Mistakes
  let_run:
    label: let $Patient run about
    params: [Patient]
  touch_too_soon:
    label: touch $Patient before the current is off or the contact is broken
    params: [Patient]
