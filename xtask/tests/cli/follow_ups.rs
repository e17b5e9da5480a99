//! `first`, `complete`, `fast` and `huge`. `check` proves their examples and mistakes.

use crate::kit::{Kit, first_failure, has, shipped};

#[test]
fn drawn_boards_follow_the_seed_and_a_failure_shows_its_board() {
    let kit = Kit::new();
    kit.write(
        "complete.rs",
        "fn complete_n_queens(board: Vec<String>) -> Vec<String> { board[..0].to_vec() }",
    );
    let drawn = |seed: &str| {
        let graded = kit.grade(&["complete.rs", "--seed", seed]).only();
        assert_eq!(graded["score"], 0.0, "returning nothing earns nothing");
        graded["cases"][19]["boards"][0]["rows"].clone()
    };
    insta::assert_snapshot!(drawn("0"));
    assert_ne!(drawn("0"), drawn("1"));
    kit.write("complete.rs", shipped("complete/examples/complete.rs"));
    assert_eq!(kit.grade(&["complete.rs", "--seed", "20261"]).status, 0);
}

#[test]
fn a_search_that_is_no_faster_loses_the_race_and_is_shown_its_speed() {
    let graded =
        Kit::new().grade_one("fast.rs", shipped("fast/starter/fast.rs").replace("ways", "total"));
    let race = first_failure(&graded);
    assert_eq!((&graded["verdict"], &graded["score"]), (&"timeout".into(), &0.0.into()));
    assert!(race["speedup"].is_f64() && race["message"].as_str().unwrap().contains("is right"));
}

#[test]
fn lists_go_in_and_out_of_cpp_and_javascript() {
    let cpp = r#"
        bool fill(vector<string>& b, size_t r) {
            if (r == b.size()) return true;
            bool given = b[r].find('Q') != string::npos;
            for (size_t c = 0; c < b.size(); c++) {
                bool ok = !given || b[r][c] == 'Q';
                for (int i = 0; i < (int)b.size(); i++) for (int j = 0; j < (int)b.size(); j++) {
                    int dr = abs(i - (int)r), dc = abs(j - (int)c);
                    if (b[i][j] == 'Q' && dr + dc > 0 && (!dr || !dc || dr == dc)) ok = false;
                }
                if (!ok) continue;
                b[r][c] = 'Q';
                if (fill(b, r + 1)) return true;
                if (!given) b[r][c] = '.';
            }
            return false;
        }
        vector<string> completeNQueens(const vector<string>& board) {
            auto b = board;
            return fill(b, 0) ? b : vector<string>();
        }"#;
    let javascript = "function firstNQueens(n, queens = []) {
        if (queens.length === n) return queens;
        for (let c = 0; c < n; c++) {
            if (queens.some((q, r) => q === c || Math.abs(q - c) === queens.length - r)) continue;
            const found = firstNQueens(n, [...queens, c]);
            if (found) return found;
        }
        return null;
    }";
    for (language, file, code) in
        [("cpp", "complete.cpp", cpp), ("javascript", "first.js", javascript)]
    {
        if has(language) {
            let graded = Kit::new().grade_one(file, code);
            assert_eq!(graded["verdict"], "pass", "{graded}");
        }
    }
}
