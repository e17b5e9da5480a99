package queens

func greet(name string {
	println("hi", name
