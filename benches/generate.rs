//! The time for one scenario, for 10,000, and for a cold `generate` with its loading.

use std::hint::black_box;
use std::process::Command;

use criterion::{Criterion, Throughput};
use drillsmith::{Domain, Format, Request};

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    let domain = Domain::builtin("first-aid").unwrap();
    let request = Request::new().task("treat_burn").level("beginner").setting("home");
    let generator = domain.generator(&request).unwrap();

    criterion
        .bench_function("load first-aid", |bencher| bencher.iter(|| Domain::builtin("first-aid")));
    let mut seeds = 0..;
    criterion.bench_function("one scenario", |bencher| {
        bencher.iter(|| generator.generate(seeds.next().unwrap()))
    });

    let mut slow = criterion.benchmark_group("whole runs");
    slow.sample_size(10).bench_function("cold command", |bencher| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_drillsmith"));
        command.args([
            "generate",
            "--task",
            "treat_burn",
            "--level",
            "beginner",
            "--setting",
            "home",
        ]);
        bencher.iter(|| assert!(command.output().unwrap().status.success()));
    });
    slow.throughput(Throughput::Elements(10_000)).bench_function(
        "10,000 scenarios as JSON",
        |bencher| {
            bencher.iter(|| {
                (0..10_000).for_each(|seed| {
                    _ = black_box(domain.render(&generator.generate(seed).unwrap(), Format::Json))
                })
            });
        },
    );
    slow.finish();
    criterion.final_summary();
}
