#include "masks.h"

int count_n_queens(int n) { return walk((1 << n) - 1, 0, 0, 0); }
