# The order and pace of a course, for `drillsmith next`. All of it is the domain's own.

landmarks:
  make_safe:
  ensure_abc:
  get_help:
  calm_victim:
  treat_burn:
  treat_bleeding:
  treat_choking:
  treat_fracture:
  treat_unresponsive: {after: {ensure_abc: 0.3}}
  treat_hypothermia: {after: {ensure_abc: 0.3}}
  treat_shock: {after: {treat_bleeding: 0.3}}
  treat_anaphylaxis: {after: {get_help: 0.3}}
  treat_seizure: {after: {treat_unresponsive: 0.3}}
  resuscitate: {after: {treat_unresponsive: 0.3}}
  treat_two_casualties: {after: {treat_unresponsive: 0.4, treat_bleeding: 0.4}}

adaptable:
  mood:
    about: The casualty's.
    variants:
      calm: {difficulty: 0.1, next: [anxious, reluctant]}
      anxious: {difficulty: 0.35, shows: anxious}
      reluctant: {difficulty: 0.6, shows: reluctant, next: [calm, anxious, panicking]}
      panicking: {difficulty: 0.85, shows: services.panic, next: [calm, anxious, reluctant]}
  onlooker:
    variants:
      absent: {difficulty: 0.2}
      helpful: {difficulty: 0.55, shows: services.helper, preference: 0.7}
      agitated: {difficulty: 0.85, shows: agitated, next: [absent, helpful]}

norms:
  one_thing_at_a_time: {changes: 1}
  one_person_to_calm: {never: [mood.panicking, onlooker.agitated]}
