//! A release build embeds the web client, and must notice a file that is added to it.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_none() {
        println!("cargo::rerun-if-changed=../../web");
        println!("cargo::rerun-if-changed=../../themes");
    }
}
