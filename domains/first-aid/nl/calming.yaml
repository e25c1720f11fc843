# The Dutch for ../calming.yaml.

translations:
  nl:
    types.distressed_patient.offers.anxious_about_burn.tell:
      - $Self is geschrokken en vraagt steeds of het een litteken wordt.
      - $Self huilt bijna en vraagt steeds hoe erg het is.
    types.distressed_patient.offers.anxious_after_fall.tell:
      - $Self is geschrokken en vraagt steeds hoe erg het is.
      - $Self is bang en smeekt om niet alleen gelaten te worden.
    types.distressed_patient.offers.embarrassed.tell: $Self schaamt zich, en zegt steeds weer sorry voor alle drukte.
    types.distressed_patient.offers.panic.tell: >-
      $Self is in paniek. ${Self.he} schreeuwt, duwt helpende handen weg en luistert eerst niet.
    types.distressed_patient.offers.reluctant_to_cool.tell: >-
      Na een paar minuten onder het water vindt $Self het genoeg, en wil ${Self.he} weer verder.
    types.distressed_patient.offers.reluctant_to_call.tell: >-
      $Self wil geen gedoe en geen ziekenhuis, en wil er eerst een nachtje over slapen.

    tasks.calm_victim.label: het slachtoffer geruststellen
    tasks.calm_victim.debrief:
      - Wat hielp het slachtoffer het meest van wat je zei of deed, en waaraan merkte je dat?
    tasks.calm_victim.methods.talk_down.avoid.shout_back.why: Dat maakt de paniek erger.

    actions.introduce_yourself.label: stel jezelf voor
    actions.introduce_yourself.tell: >-
      Vertel $Patient rustig dat je eerste hulp kunt verlenen en bij ${Patient.him} blijft.
    actions.explain_each_step.label: leg elke stap uit
    actions.explain_each_step.tell: >-
      Leg uit wat je doet en waarom. Antwoord eerlijk, en beloof niets wat je niet kunt weten.
    actions.take_it_seriously.label: neem het serieus
    actions.take_it_seriously.tell: >-
      Zeg vriendelijk dat dit iedereen kan overkomen, en dat het goed behandeld moet worden.
    actions.comfort_child.label: troost het kind
    actions.comfort_child.tell: Hurk naast $Patient, praat zacht en houd de vertrouwde volwassene dichtbij.
    actions.explain_simply.label: leg het eenvoudig uit
    actions.explain_simply.tell: Vertel $Patient in eenvoudige woorden dat het water helpt, en leid ${Patient.him} af.
    actions.repeat_what_happened.label: herhaal wat er is gebeurd
    actions.repeat_what_happened.tell: >-
      Vertel $Patient in korte zinnen waar ${Patient.he} is en wat er is gebeurd, zo vaak als ${Patient.he} het
      vraagt.
    actions.explain_why.label: leg uit waarom het nodig is
    actions.explain_why.tell: >-
      Laat $Patient uitpraten, en leg dan uit dat het letsel zonder goede behandeling veel erger kan worden.
    actions.get_attention.label: maak contact
    actions.get_attention.tell: >-
      Ga op ooghoogte van $Patient zitten, noem ${Patient.his} naam en praat langzaam en duidelijk.
    actions.slow_the_breathing.label: breng de ademhaling tot rust
    actions.slow_the_breathing.tell: Vraag $Patient rustig met je mee te ademen tot ${Patient.he} kan luisteren.
    actions.give_a_job.label: geef de omstander een taak
    actions.give_a_job.tell: Vraag $Onlooker beslist om ruimte te maken en anderen op afstand te houden.
    actions.shout_back.label: tegen het slachtoffer schreeuwen of dwang gebruiken
