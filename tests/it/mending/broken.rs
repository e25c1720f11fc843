//! Small domains that work, and then get a few random faults.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde_json::{Value, json};

/// How many sorts of fault there are.
const FAULTS: usize = 15;

struct Dice(ChaCha8Rng);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    fn pick<'a>(&mut self, items: &[&'a str]) -> &'a str {
        items[self.below(items.len())]
    }
}

/// A domain with one to three faults, as JSON.
pub fn domain(seed: u64) -> Value {
    let mut dice = Dice(ChaCha8Rng::seed_from_u64(seed));
    let mut domain = healthy();
    for _ in 0..=dice.below(3) {
        add_fault(&mut domain, &mut dice);
    }
    domain
}

pub fn healthy() -> Value {
    json!({
        "settings": {"indoors": {}, "shop": {"is": "indoors"}, "yard": {}},
        "services": {
            "blade": {}, "cut": {}, "water": {}, "dressing": {}, "helper": {}, "calm": {},
            "fire": {}, "quench": {},
        },
        "states": ["running(Tool)", "clean(Who)", "open(Tap)"],
        "relations": ["suits(Tool, Fire)", "harms(Cover)"],
        "facts": ["suits(foam, bin)"],
        "types": {"kit": {}, "person": {"agent": true, "can": ["switch_on", "slip"]}},
        "objects": {
            "saw": {"is": "kit", "offers": [{"service": "blade", "needs": "running(Self)"}]},
            "tap": {"offers": ["water"], "init": ["open(Self)"]},
            "plaster": {"is": "kit", "offers": ["dressing"]},
            "foam": {"is": "kit", "offers": ["quench"]},
            "bin": {"offers": [{"service": "fire"}]},
            "worker": {
                "is": "person",
                "max": 2,
                "offers": [{"service": "cut", "story": "slip(Self)"}, "helper", "calm"],
            },
        },
        "actions": {
            "switch_on": {"params": ["Tool"], "by": "Who", "effects": "running(Tool)"},
            "slip": {"params": ["Who"], "by": "Who", "needs": "blade(Blade)"},
            "rinse": {
                "params": ["Who"],
                "needs": ["cut(Who)", "water(Tap)", "open(Tap)"],
                "effects": "clean(Who)",
            },
            "dress": {
                "params": ["Who"],
                "needs": ["clean(Who)", "calm(Who)", "dressing(Cover)", "not harms(Cover)"],
            },
            "ask": {"params": ["Who"], "needs": ["helper(Other)", "Who != Other"]},
            "spray": {"needs": ["fire(F)", "quench(E)", "suits(E, F)"]},
        },
        "tasks": {
            "treat": {
                "params": ["Who"],
                "methods": {"plain": {"steps": ["rinse(Who)", "dress(Who)", "ask(Who)"]}},
            },
            "put_out": {"methods": {"by_hand": {"steps": ["spray"]}}},
        },
        "templates": {"accident": {"steps": ["treat(Patient)", "put_out"]}},
    })
}

fn add_fault(domain: &mut Value, dice: &mut Dice) {
    let object = dice.pick(&["saw", "tap", "plaster", "foam", "bin", "worker"]);
    let places =
        [json!("shop"), json!(["yard", "shop"]), json!("indoors"), json!(["shop", "yard"])];
    let place = places[dice.below(places.len())].clone();
    let ranges = [json!(0.1), json!([0.9, 1]), json!([0, 0.3]), json!("advanced")];
    let range = ranges[dice.below(ranges.len())].clone();
    let fit = dice.pick(&["never_in", "surprising_in"]);
    match dice.below(FAULTS) {
        0 | 1 => domain["objects"][object][fit] = place,
        2 => domain["types"][dice.pick(&["kit", "person"])][fit] = place,
        3 => domain["objects"][object]["max"] = json!(0),
        4 => domain["objects"]["worker"]["max"] = json!(1),
        5 => domain["objects"][dice.pick(&["tap", "plaster", "foam"])]["offers"] = json!([]),
        6 => domain["facts"] = [json!([]), json!(["suits(tap, bin)"])][dice.below(2)].clone(),
        7 => domain["facts"].as_array_mut().unwrap().push(json!("harms(plaster)")),
        8 => domain["types"]["person"]["can"] = json!([dice.pick(&["slip", "switch_on"])]),
        9 => domain["objects"]["tap"]["init"] = json!([]),
        10 => domain["actions"]["switch_on"]["free"] = json!(false),
        11 => domain["tasks"]["treat"]["methods"]["plain"]["difficulty"] = range,
        12 => domain["objects"][dice.pick(&["bin", "worker"])]["offers"][0]["difficulty"] = range,
        13 => domain["objects"]["worker"]["offers"][2] = json!("helper"),
        _ => domain["templates"]["accident"]["steps"] = json!(["treat(Patient)"]),
    }
}
