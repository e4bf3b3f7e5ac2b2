//! Any line is read as a UCI command, and what is said of a bad one is short and printable.

#![no_main]

libfuzzer_sys::fuzz_target!(|line: &str| {
    for fault in anneau_engine::uci::faults_in(line) {
        assert!(fault.len() < 2000 && !fault.contains(char::is_control), "{fault:?}");
    }
});
