#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| gridpress::fuzz::config(bytes));
