def average(marks, weights)
    return sum(marks) /
