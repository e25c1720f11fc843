# Casting, and the steps that plan-space planning adds.
services: {key: , hurt: , hammer: }
states: [locked(Door), open(Door), inside(Who), asleep(Who), rung, fetched, tidy]
objects:
  door: {init: locked(Self)}
  key: {offers: key}
  hammer: {offers: hammer}
  child: {agent: true, can: {ring: 0.4, fetch: 0.6, doze: 1}, offers: hurt}
  porter: {agent: true, can: {unlock: 1, push: 1, ring: 0.7, fetch: 0.9, sweep: 1}}
  warden: {agent: true, can: {ring: 0.9}}
actions:
  unlock: {params: Door, by: Who, needs: key, effects: not locked(Door)}
  push: {params: Door, by: Who, needs: not locked(Door), effects: [open(Door), not tidy]}
  ring: {by: Who, effects: rung}
  fetch: {by: Who, needs: not asleep(Who), effects: fetched}
  sweep: {by: Who, effects: tidy}
  doze: {params: Who, by: Who, effects: asleep(Who)}
  enter: {needs: [is(Door, door), open(Door)]}
  inspect: {needs: [tidy, is(Door, door), open(Door)]}
  hear: {needs: [hurt, rung]}
  take: {params: Who, needs: [hurt(Who), fetched]}
  wait: {needs: rung}
templates:
  #> --template entering => steps: unlock push enter
  #> --template entering => goals: not locked(door_1) open(door_1)
  entering: {steps: enter}
  # Pushing the door would undo the sweeping, so it comes first.
  #> --template inspecting => steps: unlock push sweep inspect
  inspecting: {steps: inspect}
  # An agent who is present is cast, unless that is hard to believe.
  #> --template taking => actors: child_1 trainee
  #> --template hearing => actors: warden_1 trainee
  #> --template waiting --with porter => actors: porter_1 trainee
  taking: {steps: take(_)}
  hearing: {steps: hear}
  waiting: {steps: wait}
  # An event in mid-exercise. The child fetches before dozing off.
  #> --template dozing => steps: fetch doze take
  dozing: {steps: [doze(Child), take(Child)]}
