# expect: no assembly point is expected in ship
include: fire-response
settings: [ship]
