//! A pasted class list gives tidy names.
#![no_main]

#[path = "../../crates/app/src/club/name_list.rs"]
mod name_list;

libfuzzer_sys::fuzz_target!(|text: &str| {
    for name in name_list::names_in(text).unwrap_or_default() {
        assert!(!name.is_empty() && name == name.trim() && !name.contains(['\r', '\n', '\t']));
    }
});
