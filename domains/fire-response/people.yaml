# Who is there. The witness starts the fire by accident and later makes the call. A team member
# stays with the trainee. Other people have one part each in the alarm or the evacuation.

services:
  witness:
  backup:
  latecomer:
  pupils:
  part: {about: What someone else does when the alarm is raised.}
  cannot_hear: {is: part}
  asleep: {is: part}
  willing: {is: part}
  busy: {is: part}
  slow_on_foot: {is: part}
  frozen: {is: part}
  left_something: {is: part}
  wanders_off: {is: part}

objects:
  eyewitness:
    is: adult
    label: witness
    can:
      - leave_by_flame
      - leave_on_heater
      - leave_on_flex
      - be_careless
      - expose_liquid
      - light_leaking
      - run_faulty
      - leave_pan
      - overheat_fryer
      - report_fire
      - play_it_down
      - make_the_call
      - assume_someone_called
      - ask_for_address
      - find_phone_dead
      - warn_of_spread
      - go_for_extinguisher
      - lift_water
      - start_coughing
    offers:
      service: witness
      tell:
        beginner: $Self, ${Self.age}, saw the fire start. ${Self.he} is startled, but says what is burning if asked.
        advanced: $Self, ${Self.age}, saw the fire start. ${Self.he} is flustered, and says what is burning only if asked.

  team_member:
    is: adult
    label: assistant
    can:
      - warn_of_spread
      - warn_of_relighting
      - lift_water
      - reach_for_pan
      - aim_too_soon
      - sound_and_report
      - repeat_order
      - report_alarm_and_call
      - report_area_clear
      - cut_power_and_report
      - bring_extinguisher
      - come_back_silent
      - admit_no_call
      - make_the_call
      - go_for_extinguisher
      - start_coughing
    offers:
      service: backup
      tell: $Self, ${Self.age}, offers to help and stays near the trainee. ${Self.he} follows clear orders.

  visitor:
    is: adult
    label: bystander
    max: 2
    can: [carry_on, refuse_to_leave, turn_back, slip_back_in, turn_up, stay_put]
    offers:
      - service: cannot_hear
        excludes: part
        tell: $Self, ${Self.age}, is some way off with ${Self.his} back turned, and hears nothing through headphones.
        props: [a pair of headphones that play nothing]
      - service: willing
        excludes: part
        tell: $Self, ${Self.age}, is some way from the fire and does not know the way out. ${Self.he} does as asked.
      - service: busy
        excludes: part
        tell: $Self, ${Self.age}, is some way from the fire, is busy, and takes the warning for a test or a joke.
      - service: slow_on_foot
        excludes: part
        tell: $Self, ${Self.age}, is some way from the fire, and can only walk slowly, on crutches.
        props: [a pair of crutches]
      - service: frozen
        excludes: part
        tell: $Self, ${Self.age}, stands rooted to the spot with fright, and moves only if led.
      - service: left_something
        excludes: part
        tell: $Self, ${Self.age}, leaves with the rest, but has left ${Self.his} ${Self.valuables} behind.
        attrs: {valuables: [bag, car keys, wallet]}
      - service: wanders_off
        excludes: part
        tell: $Self, ${Self.age}, is seen by all at the start, but slips away by another route and tells nobody.

  sleeper:
    is: adult
    never_in: [park, restaurant, laboratory, office, workshop, school]
    can: stay_put
    offers:
      service: asleep
      tell: $Self, ${Self.age}, is having a nap out of sight, and wakes only when called loudly by name.

  casualty:
    is: adult
    can: [catch_alight, start_to_run, flames_climb, cry_out_again]
    offers:
      service: clothes_alight
      story: catch_alight(Self, Source)
      tell: $Self, ${Self.age}, is screaming, and ${Self.his} loose top is on fire down one side.
      props: [strips of red and orange cloth to pin to the actor's top, a mat to roll on]
      moulage: A red, blistered patch on one forearm, under a sleeve with a blackened edge.

  onlooker:
    is: adult
    label: passer-by
    can: [aim_at_casualty, hold_out_cloth, restore_power]
    offers:
      service: latecomer
      tell: $Self, ${Self.age}, means well, and stays out of sight until ${Self.his} cue.

  school_class:
    is: fitting
    label: class of pupils
    expected_in: school
    offers: {service: pupils, tell: A class of seven-year-olds is close by with no other adult.}
    props: [a class list, name cards to stand for the pupils]
