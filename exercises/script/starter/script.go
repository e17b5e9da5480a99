package main

// nqueens N: checks os.Args, then prints every solution, one to a line.
func main() {
	panic("todo")
}
