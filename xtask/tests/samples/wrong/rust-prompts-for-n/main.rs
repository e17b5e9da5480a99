fn place(n: usize, q: &mut Vec<usize>) -> Vec<Vec<usize>> {
    if q.len() == n { return vec![q.clone()]; }
    let mut out = Vec::new();
    for c in 0..n {
        if q.iter().rev().enumerate().all(|(d, &x)| x != c && x.abs_diff(c) != d + 1) {
            q.push(c);
            out.extend(place(n, q));
            q.pop();
        }
    }
    out
}

fn main() {
    println!("Enter the number of queens:");
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let n: usize = line.trim().parse().expect("not a number");
    for q in place(n, &mut vec![]) {
        let pairs: Vec<[usize; 2]> = (0..n).map(|r| [r, q[r]]).collect();
        println!("{:?}", pairs);
    }
}
