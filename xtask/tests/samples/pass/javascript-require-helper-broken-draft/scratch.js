function greet(name, times {
  console.log("hi", name
