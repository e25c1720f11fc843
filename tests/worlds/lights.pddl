; Lamps are lit when a chain of closed switches joins them to the mains.
(define (domain lights)
  (:requirements :adl :derived-predicates :action-costs)
  (:types switch lamp - part)
  (:constants mains - part)
  (:predicates (wire ?from ?to - part) (closed ?s - switch) (live ?p - part) (warm ?l - lamp))
  (:functions (total-cost) - number (stiffness ?s - switch) - number)
  (:derived (live ?p - part)
    (or (= ?p mains)
        (exists (?q - part) (and (wire ?q ?p) (live ?q) (or (= ?q mains) (exists (?s - switch) (and (= ?s ?q) (closed ?s))))))))
  (:action flip
    :parameters (?s - switch)
    :effect (and (when (closed ?s) (not (closed ?s))) (when (not (closed ?s)) (closed ?s))
                 (increase (total-cost) (stiffness ?s))))
  (:action wait
    :precondition (exists (?l - lamp) (live ?l))
    :effect (and (forall (?l - lamp) (when (live ?l) (warm ?l))) (increase (total-cost) 10))))
