class Scratch {
    void greet( { System.out.println("hi")
