; Six rooms and a hall, with 201 waypoints. Each name ends in its x and y, counted from the bottom left,
; where the player starts. A + is a door, and the digits are the places to collect from, in order.
;
;      ..............
;      +            +
;   ...... ...... ......
;   .5.... ...... .4....
;   ......+...... ......
;   ...... ....6. ......
;   ...... ...... ......
;     +              +
;   ...... ...... ......
;   ...... ...2.. ......
;   ......+...... ......
;   ....1. ......+....3.
;   ...... ...... ......
(define (problem six-rooms)
  (:domain tutorial)
  (:objects
    red-orb green-orb blue-orb - orb
    w0-0 w0-1 w0-2 w0-3 w0-4 w0-6 w0-7 w0-8 w0-9 w0-10 w1-0 w1-1 w1-2 w1-3 w1-4 w1-6 w1-7 w1-8 w1-9 w1-10 w2-0 w2-1
    w2-2 w2-3 w2-4 door2-5 w2-6 w2-7 w2-8 w2-9 w2-10 w3-0 w3-1 w3-2 w3-3 w3-4 w3-6 w3-7 w3-8 w3-9 w3-10 door3-11 w3-12
    w4-0 w4-1 w4-2 w4-3 w4-4 w4-6 w4-7 w4-8 w4-9 w4-10 w4-12 w5-0 w5-1 w5-2 w5-3 w5-4 w5-6 w5-7 w5-8 w5-9 w5-10 w5-12
    door6-2 door6-8 w6-12 w7-0 w7-1 w7-2 w7-3 w7-4 w7-6 w7-7 w7-8 w7-9 w7-10 w7-12 w8-0 w8-1 w8-2 w8-3 w8-4 w8-6 w8-7
    w8-8 w8-9 w8-10 w8-12 w9-0 w9-1 w9-2 w9-3 w9-4 w9-6 w9-7 w9-8 w9-9 w9-10 w9-12 w10-0 w10-1 w10-2 w10-3 w10-4 w10-6
    w10-7 w10-8 w10-9 w10-10 w10-12 w11-0 w11-1 w11-2 w11-3 w11-4 w11-6 w11-7 w11-8 w11-9 w11-10 w11-12 w12-0 w12-1
    w12-2 w12-3 w12-4 w12-6 w12-7 w12-8 w12-9 w12-10 w12-12 door13-1 w13-12 w14-0 w14-1 w14-2 w14-3 w14-4 w14-6 w14-7
    w14-8 w14-9 w14-10 w14-12 w15-0 w15-1 w15-2 w15-3 w15-4 w15-6 w15-7 w15-8 w15-9 w15-10 w15-12 w16-0 w16-1 w16-2
    w16-3 w16-4 w16-6 w16-7 w16-8 w16-9 w16-10 door16-11 w16-12 w17-0 w17-1 w17-2 w17-3 w17-4 door17-5 w17-6 w17-7
    w17-8 w17-9 w17-10 w18-0 w18-1 w18-2 w18-3 w18-4 w18-6 w18-7 w18-8 w18-9 w18-10 w19-0 w19-1 w19-2 w19-3 w19-4
    w19-6 w19-7 w19-8 w19-9 w19-10 - place)
  (:init
    (at w0-0) (turn w4-1)
    (lies red-orb w4-1) (lies green-orb w10-3) (lies blue-orb w18-1)
    (hops w4-1 w15-9) (hops w10-3 w1-9) (hops w18-1 w11-7)
    (then w4-1 w10-3) (then w10-3 w18-1) (then w18-1 w15-9) (then w15-9 w1-9) (then w1-9 w11-7)
    (link w0-0 w1-0) (link w0-0 w0-1) (link w0-1 w1-1) (link w0-1 w0-2) (link w0-2 w1-2) (link w0-2 w0-3)
    (link w0-3 w1-3) (link w0-3 w0-4) (link w0-4 w1-4) (link w0-6 w1-6) (link w0-6 w0-7) (link w0-7 w1-7)
    (link w0-7 w0-8) (link w0-8 w1-8) (link w0-8 w0-9) (link w0-9 w1-9) (link w0-9 w0-10) (link w0-10 w1-10)
    (link w1-0 w2-0) (link w1-0 w1-1) (link w1-1 w2-1) (link w1-1 w1-2) (link w1-2 w2-2) (link w1-2 w1-3)
    (link w1-3 w2-3) (link w1-3 w1-4) (link w1-4 w2-4) (link w1-6 w2-6) (link w1-6 w1-7) (link w1-7 w2-7)
    (link w1-7 w1-8) (link w1-8 w2-8) (link w1-8 w1-9) (link w1-9 w2-9) (link w1-9 w1-10) (link w1-10 w2-10)
    (link w2-0 w3-0) (link w2-0 w2-1) (link w2-1 w3-1) (link w2-1 w2-2) (link w2-2 w3-2) (link w2-2 w2-3)
    (link w2-3 w3-3) (link w2-3 w2-4) (link w2-4 w3-4) (link w2-4 door2-5) (link door2-5 w2-6) (link w2-6 w3-6)
    (link w2-6 w2-7) (link w2-7 w3-7) (link w2-7 w2-8) (link w2-8 w3-8) (link w2-8 w2-9) (link w2-9 w3-9)
    (link w2-9 w2-10) (link w2-10 w3-10) (link w3-0 w4-0) (link w3-0 w3-1) (link w3-1 w4-1) (link w3-1 w3-2)
    (link w3-2 w4-2) (link w3-2 w3-3) (link w3-3 w4-3) (link w3-3 w3-4) (link w3-4 w4-4) (link w3-6 w4-6)
    (link w3-6 w3-7) (link w3-7 w4-7) (link w3-7 w3-8) (link w3-8 w4-8) (link w3-8 w3-9) (link w3-9 w4-9)
    (link w3-9 w3-10) (link w3-10 w4-10) (link w3-10 door3-11) (link door3-11 w3-12) (link w3-12 w4-12)
    (link w4-0 w5-0) (link w4-0 w4-1) (link w4-1 w5-1) (link w4-1 w4-2) (link w4-2 w5-2) (link w4-2 w4-3)
    (link w4-3 w5-3) (link w4-3 w4-4) (link w4-4 w5-4) (link w4-6 w5-6) (link w4-6 w4-7) (link w4-7 w5-7)
    (link w4-7 w4-8) (link w4-8 w5-8) (link w4-8 w4-9) (link w4-9 w5-9) (link w4-9 w4-10) (link w4-10 w5-10)
    (link w4-12 w5-12) (link w5-0 w5-1) (link w5-1 w5-2) (link w5-2 door6-2) (link w5-2 w5-3) (link w5-3 w5-4)
    (link w5-6 w5-7) (link w5-7 w5-8) (link w5-8 door6-8) (link w5-8 w5-9) (link w5-9 w5-10) (link w5-12 w6-12)
    (link door6-2 w7-2) (link door6-8 w7-8) (link w6-12 w7-12) (link w7-0 w8-0) (link w7-0 w7-1) (link w7-1 w8-1)
    (link w7-1 w7-2) (link w7-2 w8-2) (link w7-2 w7-3) (link w7-3 w8-3) (link w7-3 w7-4) (link w7-4 w8-4)
    (link w7-6 w8-6) (link w7-6 w7-7) (link w7-7 w8-7) (link w7-7 w7-8) (link w7-8 w8-8) (link w7-8 w7-9)
    (link w7-9 w8-9) (link w7-9 w7-10) (link w7-10 w8-10) (link w7-12 w8-12) (link w8-0 w9-0) (link w8-0 w8-1)
    (link w8-1 w9-1) (link w8-1 w8-2) (link w8-2 w9-2) (link w8-2 w8-3) (link w8-3 w9-3) (link w8-3 w8-4)
    (link w8-4 w9-4) (link w8-6 w9-6) (link w8-6 w8-7) (link w8-7 w9-7) (link w8-7 w8-8) (link w8-8 w9-8)
    (link w8-8 w8-9) (link w8-9 w9-9) (link w8-9 w8-10) (link w8-10 w9-10) (link w8-12 w9-12) (link w9-0 w10-0)
    (link w9-0 w9-1) (link w9-1 w10-1) (link w9-1 w9-2) (link w9-2 w10-2) (link w9-2 w9-3) (link w9-3 w10-3)
    (link w9-3 w9-4) (link w9-4 w10-4) (link w9-6 w10-6) (link w9-6 w9-7) (link w9-7 w10-7) (link w9-7 w9-8)
    (link w9-8 w10-8) (link w9-8 w9-9) (link w9-9 w10-9) (link w9-9 w9-10) (link w9-10 w10-10) (link w9-12 w10-12)
    (link w10-0 w11-0) (link w10-0 w10-1) (link w10-1 w11-1) (link w10-1 w10-2) (link w10-2 w11-2) (link w10-2 w10-3)
    (link w10-3 w11-3) (link w10-3 w10-4) (link w10-4 w11-4) (link w10-6 w11-6) (link w10-6 w10-7) (link w10-7 w11-7)
    (link w10-7 w10-8) (link w10-8 w11-8) (link w10-8 w10-9) (link w10-9 w11-9) (link w10-9 w10-10)
    (link w10-10 w11-10) (link w10-12 w11-12) (link w11-0 w12-0) (link w11-0 w11-1) (link w11-1 w12-1)
    (link w11-1 w11-2) (link w11-2 w12-2) (link w11-2 w11-3) (link w11-3 w12-3) (link w11-3 w11-4) (link w11-4 w12-4)
    (link w11-6 w12-6) (link w11-6 w11-7) (link w11-7 w12-7) (link w11-7 w11-8) (link w11-8 w12-8) (link w11-8 w11-9)
    (link w11-9 w12-9) (link w11-9 w11-10) (link w11-10 w12-10) (link w11-12 w12-12) (link w12-0 w12-1)
    (link w12-1 door13-1) (link w12-1 w12-2) (link w12-2 w12-3) (link w12-3 w12-4) (link w12-6 w12-7)
    (link w12-7 w12-8) (link w12-8 w12-9) (link w12-9 w12-10) (link w12-12 w13-12) (link door13-1 w14-1)
    (link w13-12 w14-12) (link w14-0 w15-0) (link w14-0 w14-1) (link w14-1 w15-1) (link w14-1 w14-2)
    (link w14-2 w15-2) (link w14-2 w14-3) (link w14-3 w15-3) (link w14-3 w14-4) (link w14-4 w15-4) (link w14-6 w15-6)
    (link w14-6 w14-7) (link w14-7 w15-7) (link w14-7 w14-8) (link w14-8 w15-8) (link w14-8 w14-9) (link w14-9 w15-9)
    (link w14-9 w14-10) (link w14-10 w15-10) (link w14-12 w15-12) (link w15-0 w16-0) (link w15-0 w15-1)
    (link w15-1 w16-1) (link w15-1 w15-2) (link w15-2 w16-2) (link w15-2 w15-3) (link w15-3 w16-3) (link w15-3 w15-4)
    (link w15-4 w16-4) (link w15-6 w16-6) (link w15-6 w15-7) (link w15-7 w16-7) (link w15-7 w15-8) (link w15-8 w16-8)
    (link w15-8 w15-9) (link w15-9 w16-9) (link w15-9 w15-10) (link w15-10 w16-10) (link w15-12 w16-12)
    (link w16-0 w17-0) (link w16-0 w16-1) (link w16-1 w17-1) (link w16-1 w16-2) (link w16-2 w17-2) (link w16-2 w16-3)
    (link w16-3 w17-3) (link w16-3 w16-4) (link w16-4 w17-4) (link w16-6 w17-6) (link w16-6 w16-7) (link w16-7 w17-7)
    (link w16-7 w16-8) (link w16-8 w17-8) (link w16-8 w16-9) (link w16-9 w17-9) (link w16-9 w16-10)
    (link w16-10 w17-10) (link w16-10 door16-11) (link door16-11 w16-12) (link w17-0 w18-0) (link w17-0 w17-1)
    (link w17-1 w18-1) (link w17-1 w17-2) (link w17-2 w18-2) (link w17-2 w17-3) (link w17-3 w18-3) (link w17-3 w17-4)
    (link w17-4 w18-4) (link w17-4 door17-5) (link door17-5 w17-6) (link w17-6 w18-6) (link w17-6 w17-7)
    (link w17-7 w18-7) (link w17-7 w17-8) (link w17-8 w18-8) (link w17-8 w17-9) (link w17-9 w18-9) (link w17-9 w17-10)
    (link w17-10 w18-10) (link w18-0 w19-0) (link w18-0 w18-1) (link w18-1 w19-1) (link w18-1 w18-2)
    (link w18-2 w19-2) (link w18-2 w18-3) (link w18-3 w19-3) (link w18-3 w18-4) (link w18-4 w19-4) (link w18-6 w19-6)
    (link w18-6 w18-7) (link w18-7 w19-7) (link w18-7 w18-8) (link w18-8 w19-8) (link w18-8 w18-9) (link w18-9 w19-9)
    (link w18-9 w18-10) (link w18-10 w19-10) (link w19-0 w19-1) (link w19-1 w19-2) (link w19-2 w19-3)
    (link w19-3 w19-4) (link w19-6 w19-7) (link w19-7 w19-8) (link w19-8 w19-9) (link w19-9 w19-10))
  (:goal (collected w11-7)))
