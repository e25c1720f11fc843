# A shift at a city's dispatch desk: three calls, with one cause behind them all. docs/director.md describes it.
format: 1
name: dispatch
label: emergency dispatch
about: >-
  Model-written, after the NeoCITIES simulation as Seif El-Nasr and others describe it. It is a game that shows the
  director, and no real service's procedure. It has not been reviewed by a dispatcher.

# The desks take the calls in turn. Each knows a part of what the crews' notes mean, so they have to talk.
players:
  fire:
    label: fire desk
    brief: >-
      You take the first call, and send whichever units it needs. Tell the other desks when the fire engine is needed: for any
      fire, and behind the police at a riot. You know the marks of arson: fuel, matches and singed clothes.
  police:
    label: police desk
    brief: >-
      You take the second call, and send whichever units it needs. Tell the other desks when the patrol car is needed: for any
      fight, and to keep people back from a large fire or a cloud. You know that gangs stage trouble to draw the police away.
  hazmat:
    label: hazmat desk
    brief: >-
      You take the third call, and send whichever units it needs. Tell the other desks when the hazmat team is needed: for any
      spill or cloud. You know what a leaking load leaves behind: wet trails, sweet smells and lost fittings.

templates:
  shift:
    label: run the dispatch desk
    brief: >-
      You run the city's dispatch desk. Send the right units to each call, and recall them when they are done.
      Listen to what the crews find, since today's calls may have one cause.
    needs:
      - is(Cause, cause)
      - is(Hint, clue), is(Sign, clue), is(Proof, clue)
      - points_to(Hint, Cause), points_to(Sign, Cause), points_to(Proof, Cause)
      - Hint != Sign, Hint != Proof, Sign != Proof
      - is(First, district), is(Second, district), is(Third, district)
      - First != Second, First != Third, Second != Third
    brings: [fights_fire, keeps_order, handles_chemicals, supervises]
    steps:
      - {do: "take_call(First, Hint)", by: fire}
      - {do: "take_call(Second, Sign)", by: police}
      - {do: "take_call(Third, Proof)", by: hazmat}
      - close_shift(Cause)

tasks:
  take_call:
    label: take a call
    params: [Place, Clue]
    debrief: [How did you decide which units each call needed?]
    methods:
      small_call:
        difficulty: [0, 0.5]
        needs: [witness(Caller), "is(Trouble, trouble)", "grows(Trouble, _)"]
        steps: &call ["ring(Caller, Place, Trouble)", handle(Place), "notice(_, Place, Clue)"]
      large_call:
        difficulty: [0.5, 1]
        needs: [witness(Caller), "is(Trouble, trouble)", "grows(_, Trouble)"]
        steps: *call
  handle:
    label: deal with the call from $Place
    params: [Place]
    methods:
      with_one_unit:
        needs: ["reported(Place, Trouble)", unit(Unit), "leads(Unit, Trouble)", "not backs(_, Trouble)"]
        steps:
          - {do: "send(Unit, Place)", critical: true, within: 1 min}
          - clear(Unit, Place, Trouble)
          - recall(Unit, Place)
        avoid: [&dismiss {do: dismiss(Place), why: Every call is real until a crew has seen otherwise.}]
      with_two_units:
        needs: ["reported(Place, Trouble)", unit(Unit), "leads(Unit, Trouble)", unit(Backup), "backs(Backup, Trouble)"]
        steps:
          - any_order:
              - {do: "send(Unit, Place)", critical: true, within: 1 min}
              - {do: "send(Backup, Place)", critical: true, within: 90 s}
          - clear(Unit, Place, Trouble)
          - any_order: ["recall(Unit, Place)", "recall(Backup, Place)"]
        avoid: [*dismiss]
  close_shift:
    label: say what lies behind the calls
    params: [Cause]
    debrief: [Which report first made you think that the calls were linked?]
    methods:
      by_the_clues: {steps: name_cause(Cause)}

states: ["free(Unit)", "at(Unit, Place)", "open(Place)", "reported(Place, Trouble)"]

actions:
  send:
    label: send a unit
    params: [Unit, Place]
    needs: [free(Unit), open(Place)]
    effects: [not free(Unit), "at(Unit, Place)"]
    tell: Send $Unit to $Place.
  recall:
    label: recall a unit
    params: [Unit, Place]
    needs: at(Unit, Place)
    effects: [free(Unit), "not at(Unit, Place)"]
    tell: Recall $Unit from $Place.
  name_cause:
    label: name what lies behind the calls
    params: [Cause]
    tell: Report that $Cause lies behind the calls.
  dismiss:
    label: log a call as a hoax
    params: [Place]
    needs: open(Place)

  ring:
    params: [Caller, Place, Trouble]
    by: Caller
    effects: [open(Place), "reported(Place, Trouble)"]
    tell:
      - A call comes in about $Trouble at $Place.
      - The line rings. There is $Trouble at $Place.
  clear:
    params: [Unit, Place, Trouble]
    by: Unit
    needs: at(Unit, Place)
    effects: [not open(Place), "not reported(Place, Trouble)"]
    tell: $Unit reports that all is under control at $Place.
  notice:
    params: [Chief, Place, Clue]
    by: Chief
    needs: supervises(Chief)
    tell: $Chief reads out the crew's note from $Place. They found $Clue.
