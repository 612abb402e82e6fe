//! Makes small changes to three plain solvers. If a generated input shows that a change is a
//! mistake, some fixture must show that too.

use crate::testkit::mutants::{Edit, Problem};
use crate::testkit::oracle_star::{
	as_text, for_a_judge, from_text, magic_stars, smallest_completion, LINES,
};
use crate::testkit::random::Random;

/// When a solver looks at a line. All fill the fields in reading order, smallest number first.
#[derive(Clone, Copy, PartialEq)]
enum Method {
	/// Once it is full.
	WhenFull,
	/// Whenever one of its fields is set, to see whether 26 is still in reach.
	WhenChanged,
	/// The same at every step, the first too.
	Always,
}

struct Solver<'a> {
	edit: &'a Edit,
	method: Method,
	lines: Vec<[usize; 4]>,
	/// 0 for an open field. Both are roomy, so that an index just out of bounds does no harm.
	star: [i32; 16],
	is_used: [bool; 16],
}

fn solve(edit: &Edit, method: Method, input: &[u8]) -> Vec<u8> {
	let field = |line: usize, place: usize| {
		edit.entry((line * 4 + place) as i32, LINES[line][place] as i32) as usize % 16
	};
	let lines = (0..6).map(|line| [0, 1, 2, 3].map(|place| field(line, place))).collect();
	let mut solver = Solver { edit, method, lines, star: [0; 16], is_used: [false; 16] };
	for (field, &clue) in from_text(input).iter().enumerate().filter(|(_, &clue)| clue != b'x') {
		solver.star[field] = i32::from(clue - b'A') + edit.number(1);
		solver.is_used[solver.star[field] as usize] = !edit.gives_up_at(solver.star[field]);
	}
	if method != Method::Always || solver.holds(None) {
		solver.fill(0);
	}
	solver.star[..12].iter().map(|&number| b'@' + number as u8).collect()
}

impl Solver<'_> {
	fn holds(&self, field: Option<usize>) -> bool {
		let edit = self.edit;
		let is_due = |line: &&[usize; 4]| {
			self.method == Method::Always || field.is_some_and(|field| line.contains(&field))
		};
		self.lines.iter().filter(is_due).all(|line| {
			let sum: i32 = line.iter().map(|&field| self.star[field]).sum();
			let open = line.iter().filter(|&&field| self.star[field] == 0).count() as i32;
			if open == 0 {
				return edit.equal(sum, edit.number(26));
			}
			// The least and the most that the open fields can add.
			let least = edit.entry(open, open * (open + 1) / 2);
			let most = edit.entry(open, open * (25 - open) / 2);
			let is_out_of_reach = || edit.less(26, sum + least) || edit.less(sum + most, 26);
			self.method == Method::WhenFull
				|| !is_out_of_reach() && !edit.gives_up_at(100 * open + sum)
		})
	}

	fn fill(&mut self, field: usize) -> bool {
		let edit = self.edit;
		if edit.is_spent(field) || field as i32 >= edit.number(12) {
			return true;
		}
		if self.star[field] != 0 {
			return (!edit.keeps() || self.holds(Some(field))) && self.fill(field + 1);
		}
		for number in edit.range(field as i32, 1, 13) {
			self.star[field] = number;
			if !(self.is_used[number as usize] && edit.keeps()) && self.holds(Some(field)) {
				self.is_used[number as usize] = true;
				if self.fill(field + 1) {
					return true;
				}
				self.is_used[number as usize] = !edit.keeps();
			}
		}
		if edit.keeps() {
			self.star[field] = 0;
		}
		false
	}
}

fn check(count: usize) {
	let (stars, mut random) = (magic_stars(), Random(1));
	let problem = Problem {
		name: "gcpc11d-magic-star",
		methods: &[Method::WhenFull, Method::WhenChanged, Method::Always],
		solve,
		is_right: &|input, answer| {
			smallest_completion(&stars, &from_text(input)).is_some_and(|star| star == answer)
		},
	};
	let input =
		|_| as_text(&for_a_judge(&mut random)).into_iter().filter(u8::is_ascii_graphic).collect();
	problem.check_fixtures(&(0..count).map(input).collect::<Vec<_>>());
}

#[test]
#[ignore = "slow: scripts/test.sh --full"]
fn the_fixtures_reject_the_mutants_that_many_inputs_show_up() {
	check(500);
}
