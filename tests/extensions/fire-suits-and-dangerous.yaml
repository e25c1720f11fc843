# expect: both suits
include: fire-response
facts: ["wrong_on(fire_blanket, class_f)"]
