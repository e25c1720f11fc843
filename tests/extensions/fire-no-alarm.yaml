# expect: ship has no way to warn people
include: fire-response
settings: [ship]
