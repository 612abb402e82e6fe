//! Recognises the labels that a spreadsheet puts around a grid, in a header row and a first column.
//!
//! ```text
//!  ,0,1,2,3,4,5,6,7,8
//! 0,0,0,5,3,0,0,0,0,0
//! 1,8,0,0,0,0,0,0,2,0
//! ```

use crate::input::cells::read_cells;
use crate::input::text::fields;

const SERIES: [&str; 4] = ["012345678", "123456789", "ABCDEFGHI", "abcdefghi"];

/// Whether the line is nine labels in order.
pub fn is_header(line: &str) -> bool {
	let spells = |labels: &&str| fields(line).flat_map(str::bytes).eq(labels.bytes());
	// Few rows get past the first test.
	line.bytes().rev().find(u8::is_ascii_alphanumeric).map_or(false, |last| b"89Ii".contains(&last))
		&& SERIES.iter().any(spells)
}

/// Whether a header starts with an empty column, above the labels of the rows.
pub fn has_corner(header: &str) -> bool {
	let first = header.trim_start_matches('"').get(..1);
	matches!(first, Some(separator @ ("," | ";" | "\t")) if header.matches(separator).count() == 9)
}

/// The cells of a line that starts with the label of this row. If the line is also a row as it
/// stands, the header must have a corner for the labels.
pub fn read_labelled(line: &str, row: usize, has_corner: bool) -> Option<[u8; 9]> {
	let label = fields(line).next()?;
	let rest = line.split_once(label)?.1.trim_start_matches(['"', ' ']);
	let has_corner = has_corner && line.trim_start_matches('"').starts_with(label);
	if SERIES.iter().all(|labels| labels.get(row..=row) != Some(label))
		|| !has_corner && read_cells::<9>(line).is_ok()
	{
		return None;
	}
	read_cells(rest.strip_prefix([',', ';', '\t']).unwrap_or(rest)).ok()
}
