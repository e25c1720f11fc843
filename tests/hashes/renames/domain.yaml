name: renames
settings: {kitchen: {was: galley}}
services: {water: {was: [wet, liquid]}}
objects: {faucet: {was: tap, offers: water}}
players: {cook: {was: chef}}
objectives: {hygiene: {was: cleanliness}}
actions: {rinse: {was: wash, needs: water(Source), trains: hygiene}}
tasks: {clean: {was: scrub, methods: {twice: {was: double, steps: {repeat: rinse, max: 2}}}}}
templates: {shift: {was: day, steps: clean}}
