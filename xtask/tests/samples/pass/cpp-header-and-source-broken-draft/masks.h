#pragma once
int walk(int full, int cols, int a, int b);
