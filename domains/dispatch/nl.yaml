translations:
  nl:
    label: meldkamer
    about: >-
      Geschreven en vertaald door een taalmodel, naar de simulatie NeoCITIES zoals Seif El-Nasr en anderen die beschrijven.
      Het is een spel dat de regisseur laat zien, en geen procedure van een echte dienst. Geen centralist heeft het nagekeken.

    players.fire.label: brandweercentralist
    players.fire.brief: >-
      Jij neemt de eerste melding aan, en stuurt de eenheden die nodig zijn. Zeg de anderen wanneer de brandweerwagen moet komen: bij
      elke brand, en achter de politie bij een rel. Jij kent de sporen van brandstichting: brandstof, lucifers en geschroeide kleren.
    players.police.label: politiecentralist
    players.police.brief: >-
      Jij neemt de tweede melding aan, en stuurt de eenheden die nodig zijn. Zeg de anderen wanneer de politieauto moet komen: bij elk
      gevecht, en om mensen weg te houden bij een grote brand of een wolk. Jij weet dat bendes onrust stoken om de politie weg te lokken.
    players.hazmat.label: centralist gevaarlijke stoffen
    players.hazmat.brief: >-
      Jij neemt de derde melding aan, en stuurt de eenheden die nodig zijn. Zeg de anderen wanneer de gaspakkenploeg moet komen: bij
      elke lekkage of wolk. Jij weet wat een lekkende lading achterlaat: natte sporen, een zoete lucht en verloren onderdelen.

    templates.shift.label: de meldkamer bemannen
    templates.shift.brief: >-
      Je bemant de meldkamer van de stad. Stuur de juiste eenheden naar elke melding, en roep ze terug als ze klaar zijn.
      Luister naar wat de ploegen vinden, want de meldingen van vandaag kunnen één oorzaak hebben.
    tasks.take_call.label: een melding aannemen
    tasks.take_call.debrief: [Hoe besloot je welke eenheden er voor elke melding nodig waren?]
    tasks.handle.label: de melding van $Place afhandelen
    tasks.handle.methods.with_one_unit.avoid.dismiss.why: &real Elke melding is echt, tot een ploeg iets anders heeft gezien.
    tasks.handle.methods.with_two_units.avoid.dismiss.why: *real
    tasks.close_shift.label: zeggen wat er achter de meldingen zit
    tasks.close_shift.debrief: [Bij welk bericht dacht je voor het eerst dat de meldingen samenhingen?]

    actions.send.label: stuur een eenheid
    actions.send.tell: Stuur $Unit naar $Place.
    actions.recall.label: roep een eenheid terug
    actions.recall.tell: Roep $Unit terug van $Place.
    actions.name_cause.label: noem wat er achter de meldingen zit
    actions.name_cause.tell: Meld dat $Cause achter de meldingen zit.
    actions.dismiss.label: doe een melding af als vals
    actions.ring.label: bellen
    actions.ring.tell:
      - Er komt een melding binnen van $Trouble bij $Place.
      - De telefoon gaat. Er is $Trouble bij $Place.
    actions.ring_again.label: opnieuw bellen
    actions.ring_again.tell: Het is erger geworden bij $Place. Nu is er $Worse.
    actions.clear.label: de melding afronden
    actions.clear.tell: $Unit meldt dat alles onder controle is bij $Place.
    actions.notice.label: het bericht van de ploeg voorlezen
    actions.notice.tell: $Chief leest het bericht van de ploeg bij $Place voor. Ze vonden $Clue.
    actions.walk_over.label: langskomen
    actions.walk_over.tell: $Chief staat op en komt naar je bureau.

    services.unit.label: eenheid
    services.fights_fire.label: blust branden
    services.keeps_order.label: bewaart de orde
    services.handles_chemicals.label: ruimt chemicaliën op
    services.witness.label: getuige
    services.supervises.label: heeft de leiding
    objects.fire_engine.label: brandweerwagen
    objects.patrol_car.label: politieauto
    objects.hazmat_team.label: gaspakkenploeg
    objects.caller.label: melder
    objects.supervisor.label: chef

    values.district.harbour.label: de haven
    values.district.old_town.label: de oude stad
    values.district.campus.label: de campus
    values.district.rail_yard.label: het rangeerterrein
    values.district.market.label: de markt
    values.suburb.north_park.label: het Noorderpark
    values.suburb.riverside.label: de rivierkade
    values.trouble.bin_fire.label: een containerbrand
    values.trouble.scuffle.label: een vechtpartij
    values.trouble.spill.label: een chemische lekkage
    values.trouble.blaze.label: een grote brand met een menigte ervoor
    values.trouble.riot.label: een rel met brandende auto's
    values.trouble.toxic_cloud.label: een gifwolk op weg naar een woonwijk
    values.cause.arsonist.label: een brandstichter
    values.cause.tanker.label: een lekkende tankwagen
    values.cause.gang.label: een bende die de politie bezig wil houden
    values.clue.petrol_can.label: een lege jerrycan
    values.clue.matches.label: een hoopje afgebrande lucifers
    values.clue.onlooker.label: een getuige die een man met geschroeide mouwen zag
    values.clue.trail.label: een nat spoor over de weg
    values.clue.sweet_smell.label: een zoete lucht bij de stoeprand
    values.clue.valve_cap.label: de dop van een afsluiter van een vrachtwagen
    values.clue.lookout.label: een uitkijk met een stopwatch
    values.clue.bank_plan.label: een verloren plattegrond van de bank
    values.clue.paid_youths.label: jongeren die betaald kregen om te beginnen

    director.word_of_advice.1.tell: >-
      Eén melding tegelijk. Brandweer naar brand, politie naar mensenmassa's, gaspakken naar chemicaliën, en roep ze
      daarna terug.
    director.ask_politely.1.tell:
      - Is er al iemand onderweg naar $Place?
      - Hallo? Komt er nog iemand naar $Place?
    director.shout.1.tell: We wachten nog steeds bij $Place! Stuur nu iemand!
    director.go_over_your_head.1.tell: Verbind me door met wie daar de leiding heeft.
    director.go_over_your_head.2.tell: De melding van $Place staat nog open. Handel die af.
