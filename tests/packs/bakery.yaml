# Uses every key that a pack shows.
name: bakery
about: Made up for the tests of the bakery drills.
settings:
  shop: {label: in the shop, brief: You are serving a customer.}
services:
  cut:
  blade:
  helper:
  cloth: {label: to press with}
values: {part: [thumb]}
vitals: {pulse: {label: pulse a minute}, skin: }
types:
  person:
    agent: true
    attrs:
      person: [{name: Ana, his: her}, {name: Bas, his: his}]
      pulse: 70..79
objects:
  baker:
    is: person
    can: [slip, faint, turn_pale]
    offers:
      service: cut
      needs: is(Part, part)
      story: slip(Self, Part)
      tell: ${Self.name}'s $Part is bleeding.
      attrs: {pulse: 90..99, skin: pink}
      moulage: A red line across the $Part.
      props: an old apron
  assistant: {is: person, offers: {service: helper, tell: $Self waits to be told what to do.}}
  bread_knife:
    offers: {service: blade, tell: $Self lies on the counter.}
    props: a blunt knife
  tea_towel: {offers: cloth}
  napkin: {offers: cloth}
actions:
  slip:
    params: [Who, Part]
    by: Who
    needs: blade(Blade)
    tell: $Who slips with ${Blade.a} and cuts ${Who.his} $Part.
  faint: {params: Who, by: Who, tell: $Who faints., attrs: {pulse: 50, skin: grey}}
  turn_pale: {params: Who, by: Who, tell: $Who turns pale., attrs: {skin: pale}}
  press: {params: [Who, Pad], needs: [cut(Who), cloth(Pad)], tell: Press on the cut with $Pad.}
  seat: {params: Who, tell: Sit $Who down.}
  send_for_kit: {needs: helper(Helper), tell: Send $Helper for the first-aid kit.}
  bandage: {tell: Bandage the cut.}
  peek: {label: lift the pad to look}
tasks:
  treat_cut:
    label: treat a cut
    params: Who
    debrief: How did you know that it had stopped?
    data: {sources: [{title: A handbook, url: "https://example.org/cuts"}]}
    methods:
      press_first:
        needs: Pad != Spare
        brings: cloth(Spare)
        steps:
          - {do: "press(Who, Pad)", critical: true, within: 30 s, if_missed: faint(Who)}
          - turn_pale(Who)
          - any_order: [seat(Who), {in_order: [send_for_kit, bandage]}]
        avoid: {do: peek, why: It starts the bleeding again.}
templates:
  accident:
    brief: Someone cries out.
    steps: {do: treat_cut(Who), within: 5 min}
translations:
  nl:
    about: Verzonnen voor de tests.
    settings.shop.label: in de winkel
    settings.shop.brief: Je helpt een klant.
    services.cloth.label: om mee te drukken
    values.part.thumb.label: duim
    vitals.pulse.label: pols per minuut
    vitals.skin.label: huid
    types.person.attrs.person: [{his: haar}, {his: zijn}]
    objects.baker.label: bakker
    objects.baker.offers.cut.tell: De $Part van $Self bloedt.
    objects.baker.offers.cut.attrs.skin: roze
    objects.baker.offers.cut.moulage: Een rode streep over de $Part.
    objects.baker.offers.cut.props: een oud schort
    objects.assistant.label: hulp
    objects.assistant.offers.helper.tell: $Self wacht op instructies.
    objects.bread_knife.label: {text: broodmes, the: het}
    objects.bread_knife.offers.blade.tell: Het $Self ligt op de toonbank.
    objects.bread_knife.props: een bot mes
    objects.tea_towel.label: theedoek
    objects.napkin.label: {text: servet, the: het}
    actions.slip.label: uitschieten
    actions.slip.tell: $Who schiet uit met ${Blade.a} en snijdt in ${Who.his} $Part.
    actions.faint.label: flauwvallen
    actions.faint.tell: $Who valt flauw.
    actions.faint.attrs.skin: grauw
    actions.turn_pale.label: bleek worden
    actions.turn_pale.tell: $Who wordt bleek.
    actions.turn_pale.attrs.skin: bleek
    actions.press.label: druk
    actions.press.tell: Druk met $Pad op de wond.
    actions.seat.label: laat zitten
    actions.seat.tell: Laat $Who zitten.
    actions.send_for_kit.label: laat de verbanddoos halen
    actions.send_for_kit.tell: Laat $Helper de verbanddoos halen.
    actions.bandage.label: verbind
    actions.bandage.tell: Verbind de wond.
    actions.peek.label: de doek optillen om te kijken
    tasks.treat_cut.label: een snijwond behandelen
    tasks.treat_cut.debrief: Hoe wist je dat het was gestopt?
    tasks.treat_cut.methods.press_first.avoid.peek.why: Dan gaat het weer bloeden.
    templates.accident.label: een ongeluk
    templates.accident.brief: Iemand geeft een gil.
