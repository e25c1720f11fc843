# Places and household and workplace objects that several domains share. This is no domain by
# itself: it has no tasks. It is model-written.

settings:
  home:
    label: at home
    brief: You are visiting a friend's house.
  park:
    label: in the park
    brief: You are helping at a summer fair in the park.
  restaurant:
    label: in a restaurant
    brief: You are working a busy evening shift in a restaurant.
  laboratory:
    label: in a laboratory
    brief: You are on duty in a teaching laboratory.
  office:
    label: in an office
    brief: You are at work in a small office with its own kitchen.
  workshop:
    label: in a workshop
    brief: You are at work in a repair workshop.
  school:
    label: at a school
    brief: You are on duty at a primary school.
  campsite:
    label: on a campsite
    brief: You are staying on a campsite by a lake, in early spring.

types:
  thing:
    about: Out of place everywhere, but for the settings that each object names.
    surprising_in: [home, park, restaurant, laboratory, office, workshop, school, campsite]
