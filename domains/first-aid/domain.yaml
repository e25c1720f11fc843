# First aid for one adult with a burn.
#
# Facts are from St John Ambulance, North Bristol NHS Trust and Resuscitation Council UK; the pages
# are listed in docs/first-aid.md. Where they differ on cooling, this domain takes 20 minutes.
format: 1
name: first-aid
include: ../everyday
about: >-
  Model-written from UK first-aid guidance for adults, and not reviewed by a clinician. Check it
  against your own course before you teach from it, and use no real heat, chemicals or current.

templates:
  incident:
    label: help a casualty
    brief:
      - You hear a cry nearby. Do what you would really do, and say it aloud.
      - Someone calls out for help. Do what you would really do, and say it aloud.
    steps: [make_safe(Patient), ensure_abc(Patient), give_care(Patient)]

tasks:
  give_care:
    label: give first aid
    params: [Patient]
    methods:
      treat_the_burn:
        needs: not cardiac_arrest(Patient)
        steps: treat_burn(Patient)
      nothing_but_cpr:
        about: The burn waits while the heart is stopped.
        needs: cardiac_arrest(Patient)
        steps: []
