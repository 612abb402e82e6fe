//! Tells the tool whether this compiler has the AVX-512 intrinsics.

use std::{env, process::Command};

const FIRST_MINOR_WITH_AVX512: u32 = 89;

fn main() {
	println!("cargo:rerun-if-changed=build.rs");
	if stable_minor_version() >= Some(FIRST_MINOR_WITH_AVX512) {
		println!("cargo:rustc-cfg=has_avx512_intrinsics");
	}
}

/// The newest release whose features the compiler surely has: a nightly may lack some of its own.
fn stable_minor_version() -> Option<u32> {
	let output = Command::new(env::var_os("RUSTC")?).arg("--version").output().ok()?;
	let version = String::from_utf8(output.stdout).ok()?;
	let minor: u32 = version.split('.').nth(1)?.parse().ok()?;
	Some(minor - u32::from(version.contains("-nightly")))
}
