; A visiting prince wants the throne, and the king's daughter will help him to it.
(define (problem poisoned-cup)
  (:domain castle)
  (:objects throne_room dining_hall kitchen bedchamber corridor prison - place
            king prince princess maiden - character
            throne banquet_table dresser work_table cot - furniture
            kings_cup princes_cup - cup
            poison - vial
            key ring - prop)
  (:init (connected corridor throne_room) (connected corridor dining_hall)
         (connected corridor kitchen) (connected corridor bedchamber) (connected corridor prison)

         (at throne throne_room) (at banquet_table dining_hall) (at dresser bedchamber)
         (at work_table kitchen) (at cot prison)
         (on poison dresser) (on kings_cup work_table) (on princes_cup work_table)
         (meant-for kings_cup king) (meant-for princes_cup prince) (opens key prison)

         (alive king) (free king) (at king throne_room) (rules king) (seat-of throne king)
         (has king key) (has king ring)
         (alive prince) (free prince) (at prince bedchamber)
         (alive princess) (free princess) (at princess bedchamber)
         (alive maiden) (free maiden) (at maiden kitchen)

         (intends prince (not (alive king)))
         (intends maiden (alive king))
         (intends king (married king maiden)))
  (:goal (and (alive king) (not (alive prince))
              (at princess prison) (not (free princess))
              (married king maiden))))
