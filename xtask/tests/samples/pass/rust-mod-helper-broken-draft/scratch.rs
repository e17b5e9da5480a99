fn greet(name: &str, times {
    println!("hi {}", name
