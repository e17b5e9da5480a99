function walk(full, taken, left, right) {
    if (taken == full) return 1;
    let ways = 0;
    for (let open = full & ~(taken | left | right); open != 0; open &= open - 1) {
        let bit = open & -open;
        ways += walk(full, taken | bit, (left | bit) << 1, (right | bit) >> 1);
    }
    return ways;
}

const fastNQueens = (n) => walk((1 << n) - 1, 0, 0, 0);
