int count, y1, result;
bool left[32], right[32], read[16];

void dfs(int r) {
    if (r == y1) { count++; return; }
    for (int c = 0; c < y1; c++) {
        if (read[c] || left[r + c] || right[r - c + y1]) continue;
        read[c] = left[r + c] = right[r - c + y1] = true;
        dfs(r + 1);
        read[c] = left[r + c] = right[r - c + y1] = false;
    }
}

int countNQueens(int n) {
    count = 0;
    y1 = n;
    dfs(0);
    return result = count;
}
