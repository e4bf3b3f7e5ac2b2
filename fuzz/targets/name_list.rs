//! A pasted class list gives tidy names, no more of them than it has lines.
#![no_main]

#[path = "../../crates/app/src/club/name_list.rs"]
mod name_list;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let names = name_list::names_in(text);
    assert!(names.len() <= text.split(['\r', '\n']).count());
    for name in names {
        assert!(!name.is_empty() && name == name.trim() && !name.contains(['\r', '\n', '\t']));
    }
});
