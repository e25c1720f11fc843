# The places and their furniture. Sizes are model-written, in metres.

settings:
  medical_ward: {label: on a medical ward, outline: [6.5, 5.5], doors: [[1.2, 0, 1.4]]}
  surgical_ward: {label: on a surgical ward, outline: [6.5, 5.5], doors: [[5.3, 0, 1.4]]}
  admissions_unit: {label: on the admissions unit, outline: [6, 5], doors: [[3, 0, 1.4]]}

objects:
  bed:
    size: [1, 2.2, 0.65]
    top: true
    against: wall
    clearance: {left: 0.8, right: 0.8, front: 0.8}
    decorates: &everywhere [medical_ward, surgical_ward, admissions_unit]
  trolley: {size: [1.1, 0.6, 0.95], top: true, against: wall, clearance: 0.8, decorates: *everywhere}
  bed_table: {size: [0.9, 0.45, 0.85], top: true, distance: {bed: [0.8, 1.5]}, decorates: *everywhere}
  visitors_chair: {label: chair, size: [0.55, 0.55, 0.9], against: wall, clearance: 0.5, decorates: *everywhere}
  washbasin: {size: [0.6, 0.45, 0.85], against: wall, clearance: 0.8, decorates: *everywhere}

extend:
  types:
    patient: {size: [0.55, 0.3, 1.75], on: bed, against: wall, focal: true, place: {pose: on_back}}
