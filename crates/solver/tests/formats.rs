//! A snapshot of each board format.

use queens_solver::{Format, WriteError, solutions};

fn written(format: Format, n: usize) -> String {
    let mut text = Vec::new();
    format.write(solutions(n).unwrap(), &mut text).unwrap();
    String::from_utf8(text).unwrap()
}

#[test]
fn each_format() {
    use Format::*;
    for format in [Grid, Strings, Pairs, Columns, Matrix, Json, Svg] {
        insta::assert_snapshot!(format!("{format:?}").to_lowercase(), written(format, 4));
    }
}

#[test]
fn json_is_whole_with_no_board_and_with_the_empty_one() {
    assert_eq!(written(Format::Json, 3), "[]\n");
    assert_eq!(written(Format::Json, 0), "[\n  []\n]\n");
}

#[test]
fn an_overfull_picture_is_refused_before_anything_is_written() {
    let mut text = Vec::new();
    let result = Format::Svg.write(solutions(11).unwrap(), &mut text);
    assert!(matches!(result, Err(WriteError::TooManyBoards { max: 1_000 })));
    assert!(text.is_empty());
}
