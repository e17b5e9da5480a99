class Solution {
    public static int countNQueens(int n) {
        System.out.println(count(new int[n], 0));
        return 0;
    }
    static int count(int[] q, int row) {
        if (row == q.length) return 1;
        int sum = 0;
        for (int c = 0; c < q.length; c++) {
            int i = 0;
            while (i < row && q[i] != c && Math.abs(q[i] - c) != row - i) i++;
            if (i == row) { q[row] = c; sum += count(q, row + 1); }
        }
        return sum;
    }
}
