//! Rebuilds the crate when an embedded domain changes, which `include_dir!` cannot ask for itself.

fn main() {
    println!("cargo::rerun-if-changed=domains");
}
