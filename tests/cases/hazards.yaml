# Negative needs, values, facts, and needs that wait for a later step.
values: {floor: [cellar, attic]}
services: {hazard: , leak: {is: hazard}, spark: {is: hazard}, cough: , lamp: , plug: }
states: [found(Thing, Floor), aired]
relations: lights(Lamp, Floor)
facts: [lights(torch, cellar), lights(candle, attic)]
objects:
  pipe: {offers: {service: leak, brings: spark}}
  wire: {offers: spark}
  torch: {offers: lamp}
  candle: {offers: lamp}
  cork: {offers: plug, max: 2}
  tenant: {agent: true, offers: {service: cough, needs: leak}}
actions:
  seal: {params: Pipe, needs: leak(Pipe), effects: not leak(Pipe)}
  unplug: {params: Wire, needs: spark(Wire), effects: not spark(Wire)}
  treat: {needs: [cough, not hazard]}
  search: {params: Floor, needs: [lamp(Lamp), lights(Lamp, Floor)]}
  open_window: {effects: aired}
  breathe: {needs: aired}
  stop_up: {needs: [plug(A), plug(B), A != B]}
tasks:
  secure:
    methods:
      done: {needs: not hazard, steps: []}
      leaking: {needs: leak(Pipe), steps: [seal(Pipe), secure]}
      sparking: {needs: spark(Wire), steps: [unplug(Wire), secure]}
  prepare:
    methods:
      idle: {difficulty: 0.25, steps: []}
      air: {difficulty: 1, steps: open_window}
templates:
  #> --template rescue --task treat => steps: seal unplug treat | unplug seal treat
  rescue: {steps: [secure, treat]}
  #> --template breathing --task breathe => methods: air
  breathing: {steps: [prepare, breathe]}
  #> --template anywhere => count: 2
  #> --template upstairs => objects: candle
  anywhere: {needs: "is(Floor, floor)", steps: search(Floor)}
  upstairs: {steps: search(attic)}
  # Two like objects make one scenario, whichever is which.
  #> --template corking => count: 1
  corking: {steps: stop_up}
