# The city: its places, what goes wrong there, and the three units that it has.

services:
  unit: {}
  fights_fire: {is: unit}
  keeps_order: {is: unit}
  handles_chemicals: {is: unit}
  witness: {}
  supervises: {}

values:
  district:
    harbour: {label: the harbour}
    old_town: {label: the old town}
    campus: {label: the campus}
    rail_yard: {label: the rail yard}
    market: {label: the market}
  # The director's own calls come from these.
  suburb:
    north_park: {label: North Park}
    riverside: {label: Riverside}
  trouble:
    bin_fire: {label: a bin on fire}
    scuffle: {label: a scuffle}
    spill: {label: a chemical spill}
    blaze: {label: a building ablaze and a crowd in the way}
    riot: {label: a riot with cars set alight}
    toxic_cloud: {label: a toxic cloud drifting towards houses}
  cause:
    arsonist: {label: an arsonist}
    tanker: {label: a leaking tanker}
    gang: {label: a gang that wants the police kept busy}
  clue:
    petrol_can: {label: an empty petrol can}
    matches: {label: a heap of spent matches}
    onlooker: {label: a witness who saw a man with singed sleeves}
    trail: {label: a wet trail along the road}
    sweet_smell: {label: a sweet smell by the kerb}
    valve_cap: {label: the cap of a lorry's valve}
    lookout: {label: a lookout with a stopwatch}
    bank_plan: {label: a dropped plan of the bank}
    paid_youths: {label: youths who were paid to start it}

relations: ["leads(Unit, Trouble)", "backs(Unit, Trouble)", "grows(Small, Large)", "points_to(Clue, Cause)"]

facts:
  - leads(fire_engine, bin_fire), leads(patrol_car, scuffle), leads(hazmat_team, spill)
  - leads(fire_engine, blaze), leads(patrol_car, riot), leads(hazmat_team, toxic_cloud)
  - backs(patrol_car, blaze), backs(fire_engine, riot), backs(patrol_car, toxic_cloud)
  - grows(bin_fire, blaze), grows(scuffle, riot), grows(spill, toxic_cloud)
  - points_to(petrol_can, arsonist), points_to(matches, arsonist), points_to(onlooker, arsonist)
  - points_to(trail, tanker), points_to(sweet_smell, tanker), points_to(valve_cap, tanker)
  - points_to(lookout, gang), points_to(bank_plan, gang), points_to(paid_youths, gang)

types:
  crew: {agent: true, init: free(Self), can: clear}

objects:
  fire_engine: {is: crew, offers: fights_fire}
  patrol_car: {is: crew, offers: keeps_order}
  hazmat_team: {is: crew, offers: handles_chemicals}
  caller: {agent: true, offers: witness, can: [ring, ring_again]}
  supervisor: {agent: true, offers: supervises, can: [notice, walk_over]}
