//! Small inputs as people save them, each with its exit status and output.

use crate::{as_rows, solve, PUZZLE, SOLUTION};

/// A name, an input, the exit status and stdout. `@` stands for the puzzle, `$` for its solution
/// and `^` for that as nine rows. `%` is the puzzle and `&` its solution, each as nine arrays of nine.
/// `<.,>` is the puzzle's rows, with that blank and that separator.
#[rustfmt::skip]
const SAMPLES: &[(&str, &str, i32, &str)] = &[
	("already solved", "^", 0, "^"),
	("array", "[\n[8, 0, 0, 0, 0, 0, 0, 0, 0],\n[0, 0, 3, 6, 0, 0, 0, 0, 0],\n[0, 7, 0, 0, 9, 0, 2, 0, 0],\n\
		[0, 5, 0, 0, 0, 7, 0, 0, 0],\n[0, 0, 0, 0, 4, 5, 7, 0, 0],\n[0, 0, 0, 1, 0, 0, 0, 3, 0],\n\
		[0, 0, 1, 0, 0, 0, 0, 6, 8],\n[0, 0, 8, 5, 0, 0, 0, 1, 0],\n[0, 9, 0, 0, 0, 0, 4, 0, 0],\n]\n", 0, "^"),
	("array with a name", "int board[9][9] = {<0,>};\n", 0, "^"),
	("array on one line", "board = [[8,0,0,0,0,0,0,0,0], [0,0,3,6,0,0,0,0,0], [0,7,0,0,9,0,2,0,0], \
		[0,5,0,0,0,7,0,0,0], [0,0,0,0,4,5,7,0,0], [0,0,0,1,0,0,0,3,0], [0,0,1,0,0,0,0,6,8], \
		[0,0,8,5,0,0,0,1,0], [0,9,0,0,0,0,4,0,0]]\n", 0, "$\n"),
	("count", "2\n<0><0>", 0, "^\n^"),
	("Euler", "Grid 01\n<0>Grid 02\n<.>", 0, "^\n^"),
	("framed", "*-----------*\n|8..|...|...|\n|..3|6..|...|\n|.7.|.9.|2..|\n|---+---+---|\n|.5.|..7|...|\n\
		|...|.45|7..|\n|...|1..|.3.|\n|---+---+---|\n|..1|...|.68|\n|..8|5..|.1.|\n|.9.|...|4..|\n\
		*-----------*\n", 0, "^"),
	("grids apart", "<. >\n<X>\n", 0, "^\n^"),
	("marks", "<->\n<*>\n<? >", 0, "^\n^\n^"),
	("sdk header", "#B25-12-2026\n#Lhard 9.9\n<.>", 0, "^"),
	("spreadsheet", "<,>", 0, "^"),
	("spreadsheet with spacers", "<;>;;;;;;;;\n<;>;;;;;;;;\n;;;;;;;;\n", 0, "^\n^"),
	("spreadsheet with a title", "Monday,,,,,,,,\n,,,,,,,,\n<,>", 0, "^"),
	("title", "Puzzle du jour, tr\u{e8}s difficile\n\n<_>", 0, "^"),
	("list", "# two\r\n#\r\n@\r\n\r\n@", 0, "$\n$\n"),
	("list with stray tabs", "@\t\n\t@\n@\t\n@\n", 0, "$\n$\n$\n$\n"),
	("list with a large count", "49158000\n@\n@\nend\n", 0, "$\n$\n"),
	("list with ratings", "@ ED=10.6/1.2/1.2 first\n@;10.7;second\n", 0, "$\n$\n"),
	("list with a puzzle in a comment", "@ # like @\n", 0, "$\n"),
	("ornate titles", "**Puzzle 1**\n<0>---Puzzle 2---\n@\n", 0, "^\n$\n"),
	("numbered titles among keys", "Level 1\npuzzle: @\nLevel 2\npuzzle: @\n", 0, "$\n$\n"),
	("heading among keys", "puzzle: @\nHard:\npuzzle: @\n", 0, "$\n$\n"),
	("title with another separator", "Easy\t3\n@,1.5\nSeed 123456\n@,9\n", 0, "$\n$\n"),
	("title with a comma, above a quoted empty header", "May 1, 2020\n\"\" \"grid\"\n\"Ann\" \"@\"\n", 0, "$\n"),
	("title with a number", "My 50 puzzles\n1,@,easy\nLevel 2\n2,@,hard\n", 0, "$\n$\n"),
	("title with a number, and keys", "My 50 puzzles\nalice @\n", 0, "$\n"),
	("title in a table's first column", "Hard,,\n1,@,$\n", 0, "$\n"),
	("title in columns, above keys", "Hard,,\nalice @\n", 0, "$\n"),
	("dated title and a total", "May 1, 2020\n1,@,easy\ntotal,1", 0, "$\n"),
	("dated title above two columns", "May 1, 2020\n1,@\nPuzzles; 1\n", 0, "$\n"),
	("numbered header", "col1,col2\n100,@\n", 0, "$\n"),
	("header that names a digest", "md5,puzzle\n9f8e7d6c,@\n", 0, "$\n"),
	("dated title above names", "May 1, 2020\nalice,@,easy\n", 0, "$\n"),
	("dated title above spaced columns", "May 1, 2020\n1, @, easy\n", 0, "$\n"),
	("dated title above a solution column", "May 1, 1999\n@,$\n", 0, "$\n"),
	("number below a grid", "<0>1\n", 0, "^"),
	("JSON with a mixed array", "{\"tags\": [1, \"hard\"], \"puzzle\": \"@\"}", 0, "$\n"),
	("numbered titles among numbered keys", "Level 1\nNo 1: @\n", 0, "$\n"),
	("dashes in columns, under a rule", "---------\n<-,>", 0, "^"),
	("zeros in columns, under a rule in columns", "-,-,-,-,-,-,-,-,-\n<0,>", 0, "^"),
	("comment on a row with no clue", "8,1,2,7,5,3,6,4,9\n,,,,,,,, # none\n6,7,5,4,9,1,2,8,3\n1,5,4,2,3,7,8,9,6\n\
		3,6,9,8,4,5,7,2,1\n2,8,7,1,6,9,5,3,4\n5,2,1,9,7,4,3,6,8\n4,3,8,5,2,6,9,1,7\n7,9,6,3,1,8,4,5,2\n", 0, "^"),
	("JSON array of solved grids", "[\"$\", \"$\", \"$\"]", 0, "$\n$\n$\n"),
	("JSON pair with no puzzle", "[[\"@\", \"$\"], [\"\", \"$\"]]", 2, "$\ninvalid\n"),
	("JSON pairs under a key", "{\"puzzles\": [[\"@\", \"$\"], [\"@\", \"$\"]]}", 0, "$\n$\n"),
	("JSON pairs, indented", "[\n [\n  \"@\",\n  \"$\"\n ],\n [\n  \"@\",\n  \"$\"\n ]\n]\n", 0, "$\n$\n"),
	("JSON list with a solved grid, indented", "[\n \"@\",\n \"$\",\n \"@\"\n]\n", 0, "$\n$\n$\n"),
	("JSON list with a solved grid", "[\"@\", \"$\", \"@\"]", 0, "$\n$\n$\n"),
	("JSON list with two solved grids", "[\"@\", \"$\", \"$\"]", 0, "$\n$\n$\n"),
	("JSON list of two solved grids", "[\"$\", \"$\"]", 0, "$\n$\n"),
	("JSON lists with solved grids, one to a line", "[[\"@\", \"$\", \"@\"],\n[\"@\", \"$\", \"@\"]]", 0, "$\n$\n$\n$\n$\n$\n"),
	("JSON list with a solved grid second, nested", "[\n [\n  \"@\",\n  \"$\",\n  \"@\"\n ]\n]\n", 0, "$\n$\n$\n"),
	("JSON list with a solved grid last, nested", "[\n [\n  \"@\",\n  \"@\",\n  \"$\"\n ]\n]\n", 0, "$\n$\n$\n"),
	("JSON pair with a label, indented", "[\n [\n  \"@\",\n  \"$\",\n  \"hard\"\n ]\n]\n", 0, "$\n"),
	("JSON solutions after one of null", "[{\"puzzle\": \"@\", \"solution\": null}, \
		{\"puzzle\": \"@\", \"solution\": \"$\"}, {\"puzzle\": \"@\", \"solution\": \"$\"}]", 0, "$\n$\n$\n"),
	("ids in braces", "{1, \"@\"}\n{2, \"@\"}\n", 0, "$\n$\n"),
	("cut in the first line of a JSON array", "[\"@\", \"8000\",\n\"@\"]", 2, "$\ninvalid\n$\n"),
	("two empty in a JSON array", "[\"@\", \"\", \"\"]", 0, "$\n"),
	("missing value before a comment", "@ # easy\nnull # hard\n", 2, "$\ninvalid\n"),
	("JSON list with two to a line, nested", "[\n [\n  \"@\", \"@\",\n  \"@\"\n ]\n]\n", 0, "$\n$\n$\n"),
	("JSON arrays of puzzles and solutions", "{\"puzzles\": [\"@\", \"@\"], \"solutions\": [\"$\", \"$\"]}", 0, "$\n$\n"),
	("JSON array of solutions alone", "{\n \"solutions\": [\n  \"$\",\n  \"$\"\n ]\n}\n", 0, "$\n$\n"),
	("solved grid after a JSON solution of null", "[{\"puzzle\": \"@\", \"solution\": null}, {\"puzzle\": \"$\"}]", 0, "$\n$\n"),
	("JSON lines with no solution", "[\"@\", null]\n[\"@\", null]\n", 0, "$\n$\n"),
	("null in a JSON array", "[\"@\", null, \"@\"]", 2, "$\ninvalid\n$\n"),
	("null in a JSON pair", "[[\"@\", \"$\"], [null, \"$\"]]", 2, "$\ninvalid\n"),
	("empty among numbered JSON keys", "{\"p1\": \"@\", \"p2\": \"\", \"p3\": \"@\"}", 2, "$\ninvalid\n$\n"),
	("two to a line, below a title", "Sudoku, easy\n@\n@,@\n", 0, "$\n$\n$\n"),
	("two to a line", "@ @\n@,@\n@\n", 0, "$\n$\n$\n$\n$\n"),
	("two under a header", "puzzle,hint\n@,@\n", 2, "$\n"),
	("two under a header with a quoted comma", "\"last, first\",puzzle,hint\nBob,@,@\n", 2, "$\n"),
	("two under a header, in a short record", "puzzle,hint,note\n@,,\n@,@\n", 2, "$\n$\n"),
	("a link that repeats the puzzle", "link,puzzle\nhttps://example.org/?p=@,@\n", 0, "$\n"),
	("puzzles only in links", "id,link\n1,https://example.org/?p=@\n2,https://example.org/#@\n", 0, "$\n$\n"),
	("two in one column", "id,puzzle\n1,@\n2,@ @\n", 2, "$\ninvalid\n"),
	("comments under a header", "id,puzzle\n# Total,2\n# a,\"b\n1,@ # like @\n#TODO,more\n# a,\"b\n2,@\n", 0, "$\n$\n"),
	("rows in one quoted column", "id,puzzle\n1,\"<0>\"\n", 0, "$\n"),
	("error value in a table of one column", "puzzle\n#N/A\n@\n#REF!\n", 2, "invalid\n$\ninvalid\n"),
	("error value with no header", "@,1\n#VALUE!,2\n", 2, "$\ninvalid\n"),
	("title with a comma, above a header", "Sudoku, easy\nid,puzzle\n1,@\n", 0, "$\n"),
	("title in columns, above a header", "author,Ann\nid,puzzle\n1,@\n", 0, "$\n"),
	("title that names the game, above a header", "Sudoku,easy\npuzzle,id\n@,1\n", 0, "$\n"),
	("title with a comma, above a list in brackets", "Easy, by Ann\n['@', '@']\n", 0, "$\n$\n"),
	("first record with only words", "name,clues,rating\nAnn,TODO,unrated\nBob,@,8.5\n", 2, "invalid\n$\n"),
	("title with a comma, above an open quote", "Sudoku,easy\n\"Hard one\n<0>", 0, "^"),
	("title with a comma, above rows that end in one", "Sudoku,easy\n800000000,\n003600000,\n070090200,\n050007000,\n\
		000045700,\n000100030,\n001000068,\n008500010,\n090000400,\n", 0, "^"),
	("title with a comma, above JSON", "Sudoku,easy\n{\"id\": 1,\n\"p\": \"@\"}\n[\"@\", \"@\"]", 0, "$\n$\n$\n"),
	("JSON pairs", "[[\"@\", \"$\"], [\"@\", \"$\"]]", 0, "$\n$\n"),
	("JSON, indented", "{\n \"puzzle\": \"@\",\n \"solution\": \"$\",\n \"time\": 0.123456789012345\n}", 0, "$\n"),
	("solved, with ids", "id,grid\n1,$\n2,$\n", 0, "$\n$\n"),
	("solved, with no note", "id,grid,note\n1,$,\n2,@,\n", 0, "$\n$\n"),
	("blank grid", "000000000000000000000000000000000000000000000000000000000000000000000000000000000", 1,
		"multiple solutions\n"),
	("solution first", "solution,puzzle\n$,\
		000000000003600000070090200050007000000045700000100030001000068008500010090000400\n", 1,
		"multiple solutions\n"),
	("hidden contradiction", "400020000\n009040000\n000000000\n000070680\n200096400\n000000000\n092000700\n\
		000000000\n070000920\n", 1, "no solution\n"),
	("empty", "", 2, ""),
	("prose", "nothing to solve here\n", 2, ""),
	("first record empty", "id,puzzle\n1,\n2,@\n", 2, "invalid\n$\n"),
	("first record only a solution", "id,puzzle,solution\n1,,$\n2,@,$\n", 2, "invalid\n$\n"),
	("first record empty, solution first", "solution,puzzle\n$,\n$,@\n", 2, "invalid\n$\n"),
	("record with no digit", "puzzle,level\n@,hard\n,hard\n@,hard\n", 2, "$\ninvalid\n$\n"),
	("record with a word", "id,puzzle\n1,@\n2,null\n", 2, "$\ninvalid\n"),
	("missing value after a name", "name,puzzle\nAnn,N/A\nBob,@\nCy,None\n", 2, "invalid\n$\ninvalid\n"),
	("missing value in a bare list", "puzzle\n@\nNaN\n@\n", 2, "$\ninvalid\n$\n"),
	("empty between bars", "1 | @ | easy\n2 |  | hard\n", 2, "$\ninvalid\n"),
	("empty between tight bars", "Ann|@|easy\nBob||hard\n", 2, "$\ninvalid\n"),
	("date of nine characters", "2024-5-12\n<0>12.5.2024\n<.>1987-5-23\n<0>", 0, "^\n^\n^"),
	("HoDoKu", ":0100:3:+8..........+3+6......7..9.2...5...7.......457.....1...3...1....68..85...1..9....+4..:::412:\n", 0, "$\n"),
	("quoted id, alone", "[\"17\", \"@\"]", 0, "$\n"),
	("quoted ids", "[\"17\", \"@\"]\n[\"18\", \"@\"]\n", 0, "$\n$\n"),
	("total under a table", "1,@\ntotal,3\n", 2, "$\ninvalid\n"),
	("None among puzzles", "@\nNone\n@\n", 2, "$\ninvalid\n$\n"),
	("author above keys", "Author: N/A\npuzzle: @\n", 0, "$\n"),
	("numbers between puzzles", "1.\n@\n2.\n@\n", 0, "$\n$\n"),
	("word for a puzzle, after a name", "name,puzzle\nAnn,TODO\nBob,@\n", 2, "invalid\n$\n"),
	("word for a puzzle, after a number", "1,@\n2,TODO\n", 2, "$\ninvalid\n"),
	("word for a puzzle, between spaces", "1 @ easy\n2 TODO hard\n", 2, "$\ninvalid\n"),
	("header with no word", "V1,V2\n1,@\n", 0, "$\n"),
	("header of numbers", ",0\n0,@\n", 0, "$\n"),
	("header with one column fewer", "Puzzle,Solution,Givens\n@,$,21,\n", 0, "$\n"),
	("setting above a list", "size = [9, 9]\n@\n", 0, "$\n"),
	("title in brackets", "[Puzzle]\n<.>[Hard one]\n<.>", 0, "^\n^"),
	("key in brackets", "[1] @\n[2] @\n", 0, "$\n$\n"),
	("arrays in columns", "id,board,solved\n1,\"%\",\"&\"\n2,\"%\",\"&\"\n", 0, "$\n$\n"),
	("damaged array in a column", "1\t%\n2\t[[8, 0], [3]]\n", 2, "$\ninvalid\n"),
	("solution before its puzzle", "{\n\"solved\": \"$\",\n\"start\": \"@\"\n}", 0, "$\n"),
	("solutions before their puzzles", "{\"solutions\": [&, &], \"puzzles\": [%, %]}", 0, "$\n$\n"),
	("columns keyed by numbers", "{\"quizzes\": {\"0\": \"@\", \"1\": \"@\"}, \"solutions\": {\"0\": \"$\", \"1\": \"$\"}}", 0, "$\n$\n"),
	("puzzles as keys", "{\"@\": \"$\", \"@\": \"$\"}", 0, "$\n$\n"),
	("members with no braces", "\"puzzle\": \"@\",\n\"solution\": \"$\",\n", 0, "$\n"),
	("solved grid alone in an object", "{\"id\": 1, \"grid\": \"$\"}", 0, "$\n"),
	("puzzle in an address", "{\"url\": \"https://example.org/?p=@\"}", 0, "$\n"),
	("other JSON data", "{\"seeds\": [123456789, 223456789, 323456789, 423456789, 523456789, 623456789, 723456789, \
		823456789, 923456789], \"times\": [\n1.5,\n2.5\n], \"next\": null, \"say\": \"a \\\"]\\\"\", \"board\": %}", 0, "$\n"),
	("constructors and comments", "a = np.array(%) # ]\nlet b = vec![ // [\n%];\n", 0, "$\n$\n"),
	("rows of two grids in one bracket", "[\n<0><0>]\n", 2, "invalid\n"),
	("word in a JSON list", "[\"@\", \"TODO\", \"@\"]", 2, "$\ninvalid\n$\n"),
	("null among names", "{\"Ann\": \"@\", \"Bob\": null, \"Cy\": \"@\"}", 0, "$\n$\n"),
	("record without its key", "[{\"id\": 1, \"grid\": \"@\"}, {\"id\": 2}]", 0, "$\n"),
	("null among records", "[{\"grid\": \"@\"}, null]", 0, "$\n"),
	("null in the first record", "[{\"grid\": null}, {\"grid\": %}]", 2, "invalid\n$\n"),
	("cut between lines", "[\n\"@\",\n\"@\",\n", 2, "$\n$\n"),
	("cut between arrays on one line", "[%, %, ", 2, "$\n$\n"),
	("minus one beside zeros", "-1 0 0 0 0 0 0 0 0\n<0 >", 2, "invalid\n\ninvalid\n"),
	("solved puzzle beside its solution", "[[\"$\", \"$\"], [\"@\", \"$\"]]", 0, "$\n$\n"),
	("header row of letters", "A,B,C,D,E,F,G,H,I\n<,>", 0, "^"),
	("header row that clashes", "1 2 3 4 5 6 7 8 9\n<. >0,1,2,3,4,5,6,7,8\n<0,>", 0, "^\n^"),
	("empty in single quotes", "'@',\n'',\n'@',\n", 2, "$\ninvalid\n$\n"),
	("cut after a key", "00001a2b3c4d @ 9.3\n00009f8e7d6c 0053000008\n", 2, "$\ninvalid\n"),
	("record with a space for its puzzle", "alice,@,easy\nbob, ,hard\n", 2, "$\ninvalid\n"),
	("empty before a quoted comma", "1,@,easy\n2,,\"hard, long\"\n", 2, "$\ninvalid\n"),
	("a word before a quoted comma", "1,@,easy\n2,null,\"hard, long\"\n", 2, "$\ninvalid\n"),
	("cut after a quoted comma", "Bob,@\n\"Lee, Ann\",0030\n", 2, "$\ninvalid\n"),
	("empty below a quoted comma", "\"Lee, Ann\",@\nBob,\n", 2, "$\ninvalid\n"),
	("empty in a quoted row", "\"id,puzzle,level\"\n\"1,@,easy\"\n\"2,,hard\"\n", 2, "$\ninvalid\n"),
	("a word after a stray space", "id,puzzle\n1,@\n2, null\n", 2, "$\ninvalid\n"),
	("cut to a year, among numbered keys", "No 1, @\nNo 2, 2000\n", 2, "$\ninvalid\n"),
	("cut to a year, after a full name", "Bob, @\nAnn Lee, 2000\n", 2, "$\ninvalid\n"),
	("empty after a year", "Opener, 2020, @\nDay 2, 2020,\n", 2, "$\ninvalid\n"),
	("empty among mixed keys", "bob2,@\nann,\n", 2, "$\ninvalid\n"),
	("empty with a name among numbers", "1,@,easy\nbonus,,hard\n", 2, "$\ninvalid\n"),
	("a word among numbered keys", "No 9,@\nNo 10,null\n", 2, "$\ninvalid\n"),
	("cut after a stray space", "alice,@\nbob, 8000\n", 2, "$\ninvalid\n"),
	("cut in spaced columns", "alice, @, easy\nbob, 0030, hard\n", 2, "$\ninvalid\n"),
	("cut before the last column", "alice,@,easy\nbob,0030\ncarol,@,hard\n", 2, "$\ninvalid\n$\n"),
	("cut in a grid's first row", "<0>\n530", 2, "^\ninvalid\n"),
	("cut in an array with a name", "<0>board = [5, 3\n", 2, "^"),
	("cut beside a puzzle", "@ @\n@ 8000\n", 2, "$\n$\n$\ninvalid\n"),
	("cut in a list", "@\n8...\n@\n", 2, "$\ninvalid\n$\n"),
	("empty in a JSON array", "[\"@\", \"\", \"@\"]", 2, "$\ninvalid\n$\n"),
	("the puzzle's key at another depth", "{\"meta\": {\"clues\": 21}, \"clues\": \"@\"}", 0, "$\n"),
	("a number under the puzzle's key", "[{\"clues\": 21}, {\"clues\": \"@\"}]", 2, "invalid\n$\n"),
	("two records with no line end between", "@,$\n@,$@,$\n", 2, "$\n$\ninvalid\n"),
	("a word stuck to a puzzle", "@\nclues8----------36------7--9-2---5---7-------457-----1---3---1----68--85---1--9----4--\n", 2, "$\ninvalid\n"),
	("two in quotes with nothing between", "\"@\"\"@\"\n\"@\"\n", 0, "$\n$\n$\n"),
	("a quote lost before a key", "[{\"p\": %}, {\"p: %, \"id\": 2}]", 2, "$\ninvalid\n"),
	("a quote lost in a line", "{\"a\": %,\n\"b: %\n}", 2, "$\n"),
	("a bracket too many", "[[\"@\"]]]", 2, "$\n"),
	("rows beside a grid", "[%, [8,0,0,0,0,0,0,0,0], [0,0,3,6,0,0,0,0,0], [0,7,0,0,9,0,2,0,0], \
		[0,5,0,0,0,7,0,0,0], [0,0,0,0,4,5,7,0,0], [0,0,0,1,0,0,0,3,0], [0,0,1,0,0,0,0,6,8], \
		[0,0,8,5,0,0,0,1,0], [0,9,0,0,0,0,4,0,0]]", 2, "$\ninvalid\ninvalid\ninvalid\ninvalid\ninvalid\ninvalid\ninvalid\ninvalid\ninvalid\n"),
	("colons after a quoted key", "id: rating: complete: game\n\"1\": 0.5: $: @\n", 0, "$\n"),
	("a solved puzzle, its tags and its solution", "[\"$\", [\"a\"], \"$\"]", 0, "$\n"),
	("backticks", "`@`\n", 0, "$\n"),
	("dash among zeros", "@\n\
		8000-0000003600000070090200050007000000045700000100030001000068008500010090000400\n", 2, "$\ninvalid\n"),
	("one row with a tenth column", "8,,,,,,,,\n,,,3,6,,,,,\n,7,,,9,,2,,\n,5,,,,7,,,\n,,,,4,5,7,,\n,,,1,,,,3,\n\
		,,1,,,,,6,8\n,,8,5,,,,1,\n,9,,,,,4,,\n", 2, "invalid\n"),
	("hashes in names", "name,puzzle\n#1,@\n\"#2 of May\",@\n# a comment\n#N/A,@\n", 0, "$\n$\n$\n"),
	("hashes with no header", "1,@\n#2,@\nSet #3,@\n", 0, "$\n$\n"),
	("a hash before a cut puzzle", "name,puzzle\nAnn,@\n#2,8..........36......7..9.2...5...7.......457\n", 2, "$\ninvalid\n"),
	("title with a comma above a header", "Sudoku, easy\nid,puzzle\n1,@\nid,puzzle\n2,@\n", 0, "$\n$\n"),
	("the same above solutions", "Sudoku, easy\nquizzes,solutions\n@,$\n", 0, "$\n"),
	("word for the first puzzle, with no header", "1,TODO\n2,@\n", 2, "invalid\n$\n"),
	("first puzzle cut, with no header", "ann,8..........36\nbob,@\n", 2, "invalid\n$\n"),
	("lost record among solved ones", "id,grid\n1,$\n2,\n3,$\n", 2, "$\ninvalid\n$\n"),
	("line end lost under a header", "quizzes,solutions\n@,$@,$\n", 2, "$\ninvalid\n"),
	("the same before a name", "name,puzzle,level\nAl,@,easy\nAnn,@,easyBob,@,hard\n", 2, "$\n$\ninvalid\n"),
	("key with nothing after it", "Puzzle 1: @\nLevel 2\nPuzzle 2:\n", 2, "$\ninvalid\n"),
	("solved puzzle after a shorter key", "Ann Lee 100000000000000000000000000000000000000000000000000000000000000000000000000000000\nBob $\nCy @\n", 1, "multiple solutions\n$\n$\n"),
	("dated title above a list", "2024-5-12\n@\n", 0, "$\n"),
	("Markdown", "| id | puzzle |\n|----|--------|\n| 1 | @ |\n| 2 | @ |\n", 0, "$\n$\n"),
	("times and decimals in columns", "@,2024-01-01 00:00:00.000000000+00:00,0.1000000000000000055511151231257827\n", 0, "$\n"),
	("UUIDs", "{\"a\": \"123e4567-e89b-12d3-a456-426614174000\", \"b\": \"00000000-0000-4000-8000-000000012345\", \
		\"p\": \"@\"}", 0, "$\n"),
	("numbers for a header, in quotes", "\"\",\"0\" \n0,@\n", 0, "$\n"),
	("arrays in the outer columns", "a;b;c;d\n[1, 2];#2;@;[3]\n[1];x;@;[]\n", 0, "$\n$\n"),
	("rounded puzzles", "quizzes,solutions\n4.30021E+78,8.64371E+80\n4.01E+79,3.46179E+80\n", 2, "invalid\ninvalid\n"),
	("rounded solutions", "@,8.12754E+80\n@,8.12754E+80\n", 0, "$\n$\n"),
	("three in a string", "{\"all\": \"@\\n@, and\\u0020@\"}", 0, "$\n$\n$\n"),
	("lines in a string", "{\"p\": \"8........\\n..36.....\\n.7..9.2..\\n.5...7...\\n....457..\\n...1...3.\\n\
		..1....68\\n..85...1.\\n.9....4..\"}", 0, "$\n"),
	("key with no value", "[{\"p\": \"@\"}, {\"p\": }, {\"p\": , \"id\": 3}]", 2, "$\ninvalid\ninvalid\n"),
	("nothing between commas", "[\"@\",, \"@\"]", 2, "$\ninvalid\n$\n"),
	("damaged grid in a list", "[%, [[8, 0], [3]], %]", 2, "$\ninvalid\n$\n"),
	("a puzzle after many small numbers", "[1, 2, 3, 4, 5, 6, 7, \"@\"]", 0, "$\n"),
	("tuples of NumPy arrays", "[(array(%), array(&)), (array(%), array(&))]", 0, "$\n$\n"),
	("a program", "n = [1, 2]\nboard = %\nseen = []\nmoves = [[1, 2], [3, 4]]\n", 0, "$\n"),
	("titles in brackets among arrays", "[Easy]\n%\n[Hard]\n%\n", 0, "$\n$\n"),
	("solved array between lists", "@\n&\n@\n{\"p\": \"@\"}\n<0>", 0, "$\n$\n$\n$\n\n^"),
];

fn as_arrays(cells: &str) -> String {
	let digits: Vec<u8> = cells.bytes().map(|cell| cell - b'0').collect();
	format!("{:?}", digits.chunks(9).collect::<Vec<_>>())
}

fn expanded(pattern: &str) -> String {
	let mut text = String::new();
	for (index, piece) in pattern.split(['<', '>']).enumerate() {
		if index % 2 == 0 {
			text += piece;
			continue;
		}
		let (blank, separator) = piece.split_at(usize::from(!piece.starts_with([',', ';'])));
		for row in as_rows(PUZZLE).lines() {
			let cells: Vec<_> =
				row.chars().map(|cell| cell.to_string().replace('0', blank)).collect();
			text += &(cells.join(separator) + "\n");
		}
	}
	text.replace('@', PUZZLE)
		.replace('$', SOLUTION)
		.replace('^', &as_rows(SOLUTION))
		.replace('%', &as_arrays(PUZZLE))
		.replace('&', &as_arrays(SOLUTION))
}

pub fn all() -> impl Iterator<Item = (&'static str, String, i32, String)> {
	SAMPLES
		.iter()
		.map(|&(name, input, status, stdout)| (name, expanded(input), status, expanded(stdout)))
}

#[test]
fn each_sample_gives_its_output() {
	for (name, input, status, stdout) in all() {
		let outcome = solve("", input);
		assert_eq!(
			(outcome.status, outcome.stdout),
			(status, stdout),
			"{}: {}",
			name,
			outcome.stderr
		);
		assert_eq!(outcome.stderr.is_empty(), status == 0, "{}: {}", name, outcome.stderr);
	}
}
