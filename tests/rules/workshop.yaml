name: workshop
settings: {building: , shed: {is: building}, kitchen: {is: building}}
services: {blade: , teeth: {is: blade}, plank: }
states: [out(Tool)]
relations: likes(Who, What)
facts: likes(joiner, wood)
types:
  saw:
    expected_in: building
    never_in: kitchen
    offers: {service: teeth, needs: out(Self)}
  wood: {offers: plank}
objects:
  hand_saw: {is: saw}
  knife: {offers: blade, expected_in: building}
  oak: {is: wood}
  pine: {is: wood}
  joiner: {agent: true, can: fetch}
actions:
  fetch: {params: Tool, by: Who, effects: out(Tool)}
  cut:
    needs: plank(Wood), blade(Tool), cuts(Tool, Wood)
    effects: not plank(Wood)
tasks:
  shorten:
    methods:
      by_hand: {steps: cut}
templates:
  main: {steps: shorten}
