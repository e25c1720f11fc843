# The dispatch room. The crews and the caller are voices, and are staged as the radios and the telephone that carry them.

settings:
  control_room: {label: in the control room, outline: [6, 5], doors: [[1, 0]]}

objects:
  console: {size: [2.4, 0.8, 0.75], top: true, against: wall, clearance: 1.2, focal: true, decorates: control_room}
  console_chair: {label: chair, size: [0.55, 0.55, 1], around: {console: 1}, decorates: control_room}
  city_map: {size: [2, 0.06, 1.3], on: wall, clearance: 1, decorates: control_room}
  locker: {size: [0.8, 0.5, 1.9], against: wall, clearance: 0.8, max: 2, decorates: {control_room: 0.8}}

extend:
  types:
    crew: {size: [0.2, 0.15, 0.1], on: console}
  objects:
    caller: {size: [0.2, 0.2, 0.1], on: console}
    supervisor: {distance: {console: [1, 2]}}

translations:
  nl:
    settings.control_room.label: in de meldkamer
    objects.console.label: meldtafel
    objects.console_chair.label: stoel
    objects.city_map.label: stadskaart
    objects.locker.label: kast
