; A court where people walk, carry things, plot and drink. It is in the dialect of the Glaive planner.
(define (domain castle)
  (:requirements :adl :domain-axioms :expression-variables :intentionality :delegation)
  (:types character furniture prop place - object
          cup vial - prop)
  (:predicates (at ?what - (either character furniture) ?place - place)
               (has ?who - character ?prop - prop)
               (on ?prop - prop ?furniture - furniture)
               (connected ?from ?to - place)
               (alive ?who - character)
               (free ?who - character)
               (rules ?who - character)
               (seat-of ?seat - furniture ?who - character)
               (opens ?key - prop ?cell - place)
               (poisoned ?cup - cup)
               (poisoner ?who - character)
               (meant-for ?cup - cup ?who - character)
               (in-danger ?who - character)
               (suspects ?who - character ?cup - cup)
               (accused ?who - character)
               (married ?one ?other - character))

  (:action walk
    :parameters (?who - character ?from ?to - place)
    :precondition (and (alive ?who) (free ?who) (at ?who ?from) (connected ?from ?to))
    :effect (and (not (at ?who ?from)) (at ?who ?to))
    :agents (?who))

  (:action take
    :parameters (?who - character ?prop - prop ?from - furniture ?place - place)
    :precondition (and (alive ?who) (at ?who ?place) (at ?from ?place) (on ?prop ?from))
    :effect (and (not (on ?prop ?from)) (has ?who ?prop))
    :agents (?who))

  (:action put
    :parameters (?who - character ?prop - prop ?onto - furniture ?place - place)
    :precondition (and (alive ?who) (at ?who ?place) (at ?onto ?place) (has ?who ?prop))
    :effect (and (not (has ?who ?prop)) (on ?prop ?onto))
    :agents (?who))

  ; One character wins another over to an aim.
  (:action persuade
    :parameters (?who ?other - character ?place - place ?aim - expression)
    :precondition (and (at ?who ?place) (at ?other ?place) (intends ?who ?aim))
    :effect (and (intends ?other ?aim) (delegated ?who ?aim ?other))
    :agents (?who))

  ; Whoever else is in the room sees it done.
  (:action poison-cup
    :parameters (?who - character ?vial - vial ?cup - cup ?table - furniture ?place - place)
    :precondition (and (at ?who ?place) (has ?who ?vial) (at ?table ?place) (on ?cup ?table))
    :effect (and (poisoned ?cup)
                 (poisoner ?who)
                 (forall (?witness - character)
                   (when (and (at ?witness ?place) (not (= ?witness ?who)))
                         (suspects ?witness ?cup))))
    :agents (?who))

  (:action switch-cups
    :parameters (?who - character ?bad ?good - cup ?saved ?doomed - character ?place - place)
    :precondition (and (at ?who ?place) (suspects ?who ?bad)
                       (meant-for ?bad ?saved) (meant-for ?good ?doomed)
                       (exists (?table - furniture)
                         (and (at ?table ?place) (on ?bad ?table) (on ?good ?table))))
    :effect (and (not (meant-for ?bad ?saved)) (meant-for ?bad ?doomed)
                 (not (meant-for ?good ?doomed)) (meant-for ?good ?saved))
    :agents (?who))

  (:action drink
    :parameters (?who - character ?cup - cup ?table - furniture ?place - place)
    :precondition (and (alive ?who) (at ?who ?place) (at ?table ?place) (on ?cup ?table)
                       (meant-for ?cup ?who))
    :effect (when (poisoned ?cup) (not (alive ?who)))
    :agents (?who))

  (:action accuse
    :parameters (?who ?culprit ?ruler - character ?place - place)
    :precondition (and (at ?who ?place) (at ?culprit ?place) (at ?ruler ?place) (rules ?ruler)
                       (poisoner ?culprit) (exists (?cup - cup) (suspects ?who ?cup)))
    :effect (and (accused ?culprit) (intends ?ruler (not (free ?culprit))))
    :agents (?who))

  (:action escort
    :parameters (?who ?captive - character ?from ?to - place)
    :precondition (and (alive ?who) (accused ?captive) (at ?who ?from) (at ?captive ?from)
                       (connected ?from ?to))
    :effect (and (not (at ?who ?from)) (at ?who ?to) (not (at ?captive ?from)) (at ?captive ?to))
    :agents (?who))

  (:action lock-up
    :parameters (?who ?captive - character ?key - prop ?cell - place)
    :precondition (and (accused ?captive) (at ?who ?cell) (at ?captive ?cell) (has ?who ?key)
                       (opens ?key ?cell))
    :effect (not (free ?captive))
    :agents (?who))

  (:action marry
    :parameters (?groom ?bride - character ?ring - prop ?seat - furniture ?place - place)
    :precondition (and (alive ?groom) (alive ?bride) (at ?groom ?place) (at ?bride ?place)
                       (has ?groom ?ring) (seat-of ?seat ?groom) (at ?seat ?place))
    :effect (and (married ?groom ?bride) (not (has ?groom ?ring)) (has ?bride ?ring))
    :agents (?groom ?bride))

  ; A door leads both ways.
  (:axiom
    :vars (?from ?to - place)
    :context (connected ?from ?to)
    :implies (connected ?to ?from))

  ; The living are in danger for as long as a poisoned cup is meant for them.
  (:axiom
    :vars (?who - character ?cup - cup)
    :context (and (alive ?who) (meant-for ?cup ?who) (poisoned ?cup))
    :implies (in-danger ?who))

  (:axiom
    :vars (?who - character)
    :context (not (exists (?cup - cup) (and (alive ?who) (meant-for ?cup ?who) (poisoned ?cup))))
    :implies (not (in-danger ?who))))
