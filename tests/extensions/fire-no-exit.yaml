# expect: ship has no way out
include: fire-response
settings: [ship]
