about: Three drills for a beginner.
domain: domain.yaml
tasks: {fix_flat: beginner}
skills: {inflate: 0.3}
setting: workshop
template: breakdown
with: [patch_kit]
without: [folding_tyre]
focus: true
tolerance: 0.15
limits: {nodes: 50000, nesting: 4, added: 8}
language: en
seeds: 1..3
format: json
