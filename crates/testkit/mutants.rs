//! Mutation testing of the fixtures: it makes wrong solvers mechanically, and checks that the
//! fixtures reject them.
//!
//! A plain solver passes each bound, constant, comparison and step through an `Edit`. A run with no
//! edit lists the places that it passes. Each place with one change is a *mutant*. A mutant is
//! *wrong* if some valid input shows it to be, and then some fixture must show it too.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::{fs, panic::Location};

/// An input that takes a solver more steps is left out, for the sake of time.
const MAX_STEPS: u32 = 150_000;
/// A mutant that takes so many times its solver's steps tells nothing: it may only be slow.
const MAX_SLOWDOWN: u32 = 6;
const MAX_DEPTH: usize = 200;

/// The line and column of a call in a solver, the kind of change, and the value that it is for.
type Mutant = (u32, u32, &'static str, i32);

#[derive(Default)]
pub struct Edit {
	mutant: Option<Mutant>,
	/// With no mutant, all that would have made a difference.
	passed: RefCell<BTreeSet<Mutant>>,
	recent: Vec<Cell<Mutant>>,
	steps_left: Cell<u32>,
}

impl Edit {
	#[track_caller]
	#[inline(always)]
	fn is(&self, change: &'static str, value: i32) -> bool {
		let place = Location::caller();
		let own = (place.line(), place.column(), change, value);
		if let Some(mutant) = self.mutant {
			return mutant == own;
		}
		self.record(own);
		false
	}

	fn record(&self, own: Mutant) {
		// Most places come round again and again, and the set is slow.
		let slot = (own.0 * 97 + own.1 * 13 + own.2.len() as u32 * 389).wrapping_add(own.3 as u32)
			as usize;
		if self.recent[slot % self.recent.len()].replace(own) != own {
			self.passed.borrow_mut().insert(own);
		}
	}

	/// One more, or one less. `which` tells apart the numbers of one table.
	#[track_caller]
	pub fn entry(&self, which: i32, number: i32) -> i32 {
		number + i32::from(self.is("plus one", which)) - i32::from(self.is("minus one", which))
	}

	#[track_caller]
	pub fn number(&self, number: i32) -> i32 {
		self.entry(0, number)
	}

	/// Turned round, or with equality.
	#[track_caller]
	pub fn less(&self, left: i32, right: i32) -> bool {
		let outcome = if self.is("greater", 0) { left > right } else { left < right };
		outcome || left == right && self.is("or equal", 0)
	}

	/// Never true, or true for all above, or for all below.
	#[track_caller]
	pub fn equal(&self, left: i32, right: i32) -> bool {
		match left.cmp(&right) {
			std::cmp::Ordering::Equal => !self.is("never", 0),
			std::cmp::Ordering::Greater => self.is("or greater", 0),
			std::cmp::Ordering::Less => self.is("or less", 0),
		}
	}

	/// Whether a statement is there.
	#[track_caller]
	pub fn keeps(&self) -> bool {
		!self.is("deleted", 0)
	}

	/// A shortcut that the solver does not have, for any one value.
	#[track_caller]
	pub fn gives_up_at(&self, value: i32) -> bool {
		self.is("gives up at", value)
	}

	/// A loop that runs backwards, or too far, or skips one value. It may also lose its first or
	/// last value in only one `context`, such as a box or a field.
	#[track_caller]
	#[inline(always)]
	pub fn range(&self, context: i32, start: i32, end: i32) -> impl Iterator<Item = i32> {
		let start = start + i32::from(self.is("starts late in", context));
		let end =
			end - i32::from(self.is("ends early in", context)) + i32::from(self.is("runs on", 0));
		let (is_backwards, mut skipped) = (self.is("backwards", 0), None);
		// To ask about every value would be the slowest part of a run.
		let (low, high) = self.mutant.map_or((start, end), |mutant| (mutant.3, mutant.3 + 1));
		for value in low..high {
			skipped = if self.is("skips", value) { Some(value) } else { skipped };
		}
		let values = (start..end)
			.map(move |value| if is_backwards { start + end - 1 - value } else { value });
		values.filter(move |&value| Some(value) != skipped)
	}

	/// Whether the search must stop.
	pub fn is_spent(&self, depth: usize) -> bool {
		let left = if depth > MAX_DEPTH { 0 } else { self.steps_left.get().saturating_sub(1) };
		self.steps_left.set(left);
		left == 0
	}
}

pub struct Problem<'a, Method> {
	pub name: &'a str,
	/// Each is one plain solver.
	pub methods: &'a [Method],
	/// Takes an input's cells, and gives the answer's.
	pub solve: fn(&Edit, Method, &[u8]) -> Vec<u8>,
	/// Takes an input's cells and an answer's.
	pub is_right: &'a dyn Fn(&[u8], &[u8]) -> bool,
}

/// An input, as one solver takes it with no edit.
struct Trial<'a> {
	input: &'a [u8],
	steps: u32,
	reaches: BTreeSet<Mutant>,
}

impl<Method: Copy> Problem<'_, Method> {
	/// Fails if one of the `inputs` shows up a mutant that passes all the fixtures, and then names a
	/// few inputs that together reject all such. It prefers the earlier ones.
	pub fn check_fixtures(&self, inputs: &[Vec<u8>]) {
		let fixtures = fixture_inputs(self.name);
		let (mut total, mut rejected, mut survivors) = (0, 0, Vec::new());
		for &method in self.methods {
			let (on_fixtures, on_inputs) =
				(self.trials(method, &fixtures), self.trials(method, inputs));
			let mutants: BTreeSet<&Mutant> =
				on_fixtures.iter().chain(&on_inputs).flat_map(|trial| &trial.reaches).collect();
			total += mutants.len();
			for mutant in mutants {
				let shows = |trial: &&Trial| {
					trial.reaches.contains(mutant) && self.is_wrong(method, *mutant, trial)
				};
				if on_fixtures.iter().any(|trial| shows(&trial)) {
					rejected += 1;
					continue;
				}
				let telling: Vec<&[u8]> =
					on_inputs.iter().filter(shows).map(|trial| trial.input).collect();
				survivors.extend(Some(telling).filter(|telling| !telling.is_empty()));
			}
		}
		let (name, left) = (self.name, survivors.len());
		println!(
			"{}: {} mutants, {} wrong, {} of those pass the fixtures",
			name,
			total,
			rejected + left,
			left
		);
		assert!(rejected > total / 4);
		assert!(survivors.is_empty(), "add fixtures for these:\n{}", cover(inputs, survivors));
	}

	/// The quickest first.
	fn trials<'a>(&self, method: Method, inputs: &'a [Vec<u8>]) -> Vec<Trial<'a>> {
		let trial = |input: &'a Vec<u8>| {
			let recent = vec![Cell::default(); 4096];
			let edit = Edit { recent, steps_left: MAX_STEPS.into(), ..Edit::default() };
			let answer = (self.solve)(&edit, method, input);
			let steps = MAX_STEPS - Some(edit.steps_left.get()).filter(|&left| left > 0)?;
			assert!((self.is_right)(input, &answer), "the solver is wrong with no edit");
			Some(Trial { input, steps, reaches: edit.passed.into_inner() })
		};
		let mut trials: Vec<Trial> = inputs.iter().filter_map(trial).collect();
		trials.sort_by_key(|trial| trial.steps);
		trials
	}

	fn is_wrong(&self, method: Method, mutant: Mutant, trial: &Trial) -> bool {
		let steps_left = Cell::new(trial.steps * MAX_SLOWDOWN + 5000);
		let edit = Edit { mutant: Some(mutant), steps_left, ..Edit::default() };
		let answer = (self.solve)(&edit, method, trial.input);
		edit.steps_left.get() > 0 && !(self.is_right)(trial.input, &answer)
	}
}

/// The cells of each. Cargo runs a test in its crate's folder.
pub fn fixture_inputs(problem: &str) -> Vec<Vec<u8>> {
	let mut inputs = Vec::new();
	for entry in fs::read_dir("../../judge-io").unwrap() {
		let path = entry.unwrap().path();
		let name = path.file_name().unwrap().to_string_lossy();
		if name.starts_with(&format!("{}.", problem)) && name.ends_with(".in") {
			inputs
				.push(fs::read(&path).unwrap().into_iter().filter(u8::is_ascii_graphic).collect());
		}
	}
	inputs
}

/// Takes the input that rejects the most, again and again.
fn cover(inputs: &[Vec<u8>], mut survivors: Vec<Vec<&[u8]>>) -> String {
	let mut chosen = String::new();
	while !survivors.is_empty() {
		let rejects = |input: &&Vec<u8>| {
			survivors.iter().filter(|telling| telling.contains(&&input[..])).count()
		};
		let best = inputs.iter().rev().max_by_key(rejects).unwrap();
		survivors.retain(|telling| !telling.contains(&&best[..]));
		chosen += &format!("{}\n", String::from_utf8_lossy(best));
	}
	chosen
}
