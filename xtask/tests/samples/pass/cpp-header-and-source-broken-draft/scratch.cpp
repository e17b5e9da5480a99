void greet(string name, {
    cout << "hi " << name
