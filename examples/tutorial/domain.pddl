; A game's tutorial, after Benotti and Bertoa: walk the waypoints and collect orbs in the right order.
; An orb that is taken hops to its next place, if it has one.
(define (domain tutorial)
  (:requirements :adl)
  (:types place orb)
  (:predicates
    (at ?here - place)
    (link ?one ?other - place)
    (lies ?orb - orb ?here - place)
    (hops ?from ?to - place)
    (turn ?here - place)               ; the orb here is the next to collect
    (then ?first ?second - place)
    (collected ?here - place))

  (:action move
    :parameters (?from ?to - place)
    :precondition (and (at ?from) (or (link ?from ?to) (link ?to ?from)))
    :effect (and (not (at ?from)) (at ?to)))

  (:action take
    :parameters (?orb - orb ?here - place)
    :precondition (and (at ?here) (lies ?orb ?here) (turn ?here))
    :effect (and
      (not (lies ?orb ?here)) (not (turn ?here)) (collected ?here)
      (forall (?there - place) (and
        (when (hops ?here ?there) (lies ?orb ?there))
        (when (then ?here ?there) (turn ?there)))))))
