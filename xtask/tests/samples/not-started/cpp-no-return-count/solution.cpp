class Solution {
public:
    int totalNQueens(int n) {
        
    }
};
