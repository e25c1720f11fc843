# What all people have in common.

states: in_use(Thing)

types:
  person:
    agent: true
  adult:
    is: person
    can: start_using
    attrs:
      person:
        - {name: Amara, he: she, him: her, his: her}
        - {name: Beth, he: she, him: her, his: her}
        - {name: Carlos, he: he, him: him, his: his}
        - {name: Dev, he: he, him: him, his: his}
        - {name: Elin, he: she, him: her, his: her}
        - {name: Farid, he: he, him: him, his: his}
        - {name: Grace, he: she, him: her, his: her}
        - {name: Hugh, he: he, him: him, his: his}
        - {name: Imani, he: she, him: her, his: her}
        - {name: Jonas, he: he, him: him, his: his}
        - {name: Keiko, he: she, him: her, his: her}
        - {name: Liam, he: he, him: him, his: his}
      age: 19..68

actions:
  start_using:
    about: The planner adds this where a story needs it.
    params: [Thing]
    by: Who
    effects: in_use(Thing)
    tell: $Who ${Thing.use}.
