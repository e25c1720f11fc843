# expect: would get an adult's abdominal thrusts
include: first-aid
objects:
  twin: {is: baby, offers: severe_choking}
