//! The Fluent files are embedded, so a build must notice one that is added.

fn main() {
    println!("cargo::rerun-if-changed=../../locales");
}
