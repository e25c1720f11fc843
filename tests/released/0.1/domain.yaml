format: 1
name: bikes
language: en
about: Bicycle repair, with a key of each part of the language.
data: {sources: [{title: A workshop manual, url: "https://example.org/manual"}]}
levels: {middling: 0.5}

settings:
  outside: {}
  roadside: {is: outside, brief: You are at the side of a road., outline: [8, 4], outdoors: true}
  workshop: {outline: [[0, 0], [6, 0], [6, 3], [4, 5], [0, 5]], doors: [[1, 0]]}
services:
  flat: {}
  puncture: {is: flat, excludes: torn_tyre}
  torn_tyre: {is: flat}
  patch: {}
  spare_tyre: {}
  air: {}
  mishap: {}
values: {wheel: [front, back]}
states: [wheel_off(Bike), plugged_in(Tool), cross(Who)]
relations: [fits(Tyre, Bike)]
facts: ["fits(tyre, _)"]
vitals: {pulse: {label: Pulse a minute}}

types:
  tool: {expected_in: workshop, size: [0.2, 0.2, 0.4], on: [bench, floor]}
  tyre: {is: tool, offers: spare_tyre}
objects:
  bicycle:
    size: [1.7, 0.5, 1]
    focal: true
    data: {model: bicycle.glb}
    offers:
      - {service: puncture, needs: "is(Wheel, wheel)", tell: The $Wheel tyre is flat.}
      - {service: torn_tyre, difficulty: [0.6, 1], tell: A tyre is slit along its side.}
  patch_kit: {is: tool, offers: patch, props: [a dry tube of glue]}
  folding_tyre: {is: tyre, max: 2, surprising_in: outside}
  mini_pump: {is: tool, offers: air, expected_in: outside, label: {text: small pump, a: a}}
  compressor: {is: tool, init: plugged_in(Self), never_in: outside, offers: {service: air, needs: plugged_in(Self)}}
  bench: {size: [1.6, 0.7, 0.9], top: true, against: wall, clearance: 0.8, decorates: workshop}
  stool: {size: [0.4, 0.4, 0.5], around: {bench: 1}, decorates: {workshop: 1}}
  rider:
    agent: true
    can: {hit_glass: 0.8, complain: 1}
    attrs: {name: [Amara, Jonas], pulse: 70..90}
    offers: {service: mishap, story: hit_glass(Self), tell: $Self is late for work., moulage: Oil on one hand.}

actions:
  hit_glass: {params: [Who], by: Who, tell: $Who rides through broken glass.}
  complain: {params: [Who], by: Who, effects: cross(Who), tell: $Who asks how long this will take.}
  remove_wheel: {params: [Bike], needs: not wheel_off(Bike), effects: wheel_off(Bike), tell: Take the wheel off $Bike.}
  patch_tube: {needs: patch(Patch), tell: Seal the hole with $Patch.}
  check_rim: {tell: Feel inside the tyre for glass.}
  change_tyre: {params: [Bike], needs: [spare_tyre(Tyre), "fits(Tyre, Bike)"], tell: Fit $Tyre.}
  inflate: {needs: air(Pump), tell: Inflate the tyre with $Pump.}
  overinflate: {label: pump past the printed pressure}
tasks:
  fix_flat:
    params: [Bike, Who]
    debrief: ["How did you know that the repair would hold?"]
    methods:
      mend:
        difficulty: beginner
        needs: puncture(Bike)
        steps:
          - {do: remove_wheel(Bike), within: 2 min, if_missed: complain(Who)}
          - any_order: [patch_tube, check_rim]
          - {do: inflate, critical: true}
        avoid: {do: overinflate, why: The tyre can blow off the rim.}
      replace:
        difficulty: advanced
        needs: torn_tyre(Bike)
        steps: [remove_wheel(Bike), change_tyre(Bike), inflate]
templates:
  breakdown: {brief: Get this bicycle back on the road., needs: mishap(Who), steps: ["fix_flat(Bike, Who)"]}

landmarks: {fix_flat: {}}
adaptable:
  bicycle:
    variants:
      punctured: {difficulty: 0.25, shows: puncture}
      slit: {difficulty: 0.75, shows: torn_tyre}
norms: {gently: {changes: 1}}
director:
  qualities: {attention: 0.5}
  adjustments:
    dawdles: {when: idle(20), change: {attention: -0.2}}
  scenes:
    arrival:
      needs: mishap(Who)
      steps: [{camera: close_up(Who)}]
checks: {missing-translation: off, untranslated-name: off}
translations:
  nl: {objects.bicycle.label: fiets}
