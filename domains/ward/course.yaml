# The order of a course, for `drillsmith next`. All of it is the domain's own.

landmarks:
  escalate:
  treat_hypoglycaemia:
  treat_sepsis: {after: {escalate: 0.3}}
  treat_opioid_toxicity: {after: {escalate: 0.3}}
  treat_anaphylaxis: {after: {escalate: 0.3}}
