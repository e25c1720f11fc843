# What makes no two shifts alike: calls grow when they are left, callers lose patience, and the
# next surprise depends on how the dispatcher is doing.

states: [annoyed(Place), furious(Place)]

actions:
  ring_again:
    params: [Caller, Place, Trouble, Worse]
    by: Caller
    needs: reported(Place, Trouble)
    effects: ["not reported(Place, Trouble)", "reported(Place, Worse)"]
    tell: It has got worse at $Place. Now there is $Worse.
  walk_over:
    params: [Chief]
    by: Chief
    tell: $Chief gets up and comes over to your desk.

adaptable:
  city:
    variants:
      quiet: {difficulty: 0.2}
      busy: {difficulty: 0.5}
      stretched: {difficulty: 0.8}

director:
  qualities: {composure: 0.5}

  rules:
    - attended(Place) :- at(Unit, Place), reported(Place, Trouble), leads(Unit, Trouble).

  adjustments:
    good_call: {when: "step(N, send)", change: {difficulty: 0.1, composure: 0.1}}
    slip: {when: "fault(N, _)", change: {difficulty: -0.15, composure: -0.2}}
    freezes: {when: [idle(30), open(_)], change: {composure: -0.1}}

  manager:
    let_them_finish: {do: walk_over(_), when: not speaking(_)}

  scenes:
    escalation:
      about: A small call that is left for 40 seconds becomes one for two units.
      goal: escalate(Place)
      needs: ["reported(Place, Trouble)", "grows(Trouble, Worse)", witness(Caller)]
      until: not reported(Place, Trouble)
      steps:
        - wait: 40 s
        - at_once:
            - {do: "ring_again(Caller, Place, Trouble, Worse)", manner: urgently, when: not attended(Place)}
            - {lighting: alarm, manner: flashing}
            - camera: zoom_in(Place)
    impatience:
      goal: get_help(Place)
      needs: [open(Place), witness(Caller)]
      until: not open(Place)
      steps: [{wait: 10 s}, {goal: "be_heard(Caller, Place)"}]
    interlude:
      about: After each of the first two calls, whichever event suits the difficulty.
      goal: interlude(N)
      needs: [episodes(N), N > 0, N < 3]
      steps: [{goal: surprise}]

  events:
    word_of_advice:
      goal: surprise
      difficulty: 0.2
      by: Chief
      needs: [supervises(Chief), "quality(composure, Level)", Level < 0.6]
      steps:
        - do: walk_over(Chief)
        - say: One call at a time. Fire to fires, police to crowds, hazmat to chemicals, and then call them back.
          manner: calmly
    minor_call:
      goal: surprise
      difficulty: 0.5
      needs: [witness(Caller), "is(Place, suburb)", not open(Place), "grows(Trouble, _)"]
      steps: &extra_call
        - do: ring(Caller, Place, Trouble)
        - trainee: handle(Place)
    major_call:
      goal: surprise
      difficulty: 0.8
      needs: [witness(Caller), "is(Place, suburb)", not open(Place), "grows(_, Trouble)", "not variant(city, quiet)"]
      steps: *extra_call

  behaviours:
    ask_politely:
      goal: be_heard(Caller, Place)
      by: Caller
      until: attended(Place)
      tolerance: 15 s
      on_failure: annoyed(Place)
      steps:
        - say:
            - Is someone on the way to $Place?
            - Hello? Will anyone be coming to $Place?
          manner: politely
    shout:
      goal: be_heard(Caller, Place)
      by: Caller
      needs: annoyed(Place)
      until: attended(Place)
      tolerance: 15 s
      on_failure: furious(Place)
      steps:
        - {say: We are still waiting at $Place! Send someone now!, manner: angrily}
    go_over_your_head:
      goal: be_heard(Caller, Place)
      by: Caller
      needs: [furious(Place), supervises(Chief)]
      steps:
        - at_once:
            - {say: Put me through to whoever is in charge there., manner: coldly}
            - {do: walk_over(Chief), manner: briskly, takes: 3 s}
        - camera: close_up(Chief)
        - {say: The call from $Place is still open. Deal with it., by: Chief, manner: firmly}
