# expect: ship has no way to call
include: fire-response
settings: [ship]
