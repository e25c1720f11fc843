objects:
  water_can:
    is: [gear]
    label: "Water can"
    about: "Says \"fresh\": # not always"
    offers:
      - {service: water, difficulty: [0.2, 0.5]}
      - {service: weight, difficulty: [0.2, 0.5]}
    init: ["full(Self)"]
    expected_in: [camp, café]
    never_in: [ship]
    max: 2
    attrs:
      litres: 12.5
    data:
      price: 4
  stove:
    is: [gear]
    label: "$$Five stove"
    about: "Costs $5"
    agent: false
    offers:
      - {service: heat, difficulty: beginner}
      - {service: light, difficulty: 0.75}
    expected_in: [camp]
    surprising_in: [café]
    max: 1
    props:
      - "gas"
      - "matches"
    data:
      price: 19.95
  ranger:
    label: "forest ranger"
    agent: true
    can:
      wave: 1
      shout: 0.5
    offers: [advice]
    max: 3
    moulage: "Soot on the façade"
    attrs:
      age: 20..60
  "112":
    offers: [phone]
    data:
      price: "007"
