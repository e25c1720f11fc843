# Frozen: it uses every key of `place`, and its hash never changes.
name: places
services: [hurt, carer, glass]
objects:
  bathroom: {size: [2, 2, 2.4]}
  shower: {place: {room: bathroom}}
  plaster: {place: {group: kit, on: [wall, floor]}}
  parent: {agent: true, offers: {service: carer, place: {pose: kneeling, away_from: shower}}}
  vase: {offers: {service: glass, place: {on: floor, size: [0.5, 0.4, 0.02]}}}
  child:
    agent: true
    can: fall
    place: {on: carer, pose: sitting}
    offers: {service: hurt, story: fall(Self), place: [{pose: on_side}, {of: parent, pose: standing}]}
actions:
  fall:
    params: [Who]
    by: Who
    needs: glass(Vase)
    place: [{pose: on_back}, {pose: on_front}, {of: Vase, beside: Who}]
templates:
  accident: {needs: hurt(Child), steps: []}
