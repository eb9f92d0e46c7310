use backtrack_kit::io::case;
use backtrack_kit::io::json::{self, Value};

struct Seeded(u64);

impl Seeded {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % bound
    }

    fn letter(&mut self) -> char {
        let letters: Vec<_> = "a1 ,[]=\"\\u\n\0\x7f后，“😀-".chars().collect();
        letters[self.below(letters.len())]
    }

    fn value(&mut self, depth: usize) -> Value {
        match self.below(if depth < 4 { 5 } else { 3 }) {
            0 => Value::Int([0, -1, 42, i64::MIN, i64::MAX][self.below(5)]),
            1 => Value::Bool(self.below(2) == 0),
            2 => Value::Text((0..self.below(5)).map(|_| self.letter()).collect()),
            _ => Value::List((0..self.below(4)).map(|_| self.value(depth + 1)).collect()),
        }
    }
}

#[test]
fn written_values_read_back_and_damage_never_panics() {
    let mut random = Seeded(1);
    for _ in 0..10_000 {
        let (a, b) = (random.value(0), random.value(0));
        assert_eq!(json::parse(&format!(" {a}\r\n")).as_ref(), Ok(&a));
        let typed = format!("b = {b}，a={a}");
        assert_eq!(case::parse(&typed, &["a", "b"]).unwrap(), [a.clone(), b]);

        let mut damaged: Vec<_> = a.to_string().chars().collect();
        let place = random.below(damaged.len());
        damaged[place] = random.letter();
        let damaged = String::from_iter(damaged);
        if let Err(error) = json::parse(&damaged) {
            assert!(damaged.is_char_boundary(error.offset));
        }
        if let Err(error) = case::parse(&damaged, &["a"]) {
            assert!(!error.message.contains(char::is_control), "{error:?}");
        }
    }
}

#[test]
fn follows_the_standard() {
    assert_eq!(json::parse(r#""\u540e\ud83d\ude00\/\b""#), Ok(Value::Text("后😀/\x08".into())));
    for bad in
        ["", "[1,]", "[1 2]", "01", "-", "+1", "1.0", "1e3", "9223372036854775808", "tru", "[]]"]
    {
        assert!(json::parse(bad).is_err(), "{bad}");
    }
    for bad in [r#""\ud83d""#, r#""\ude00""#, r#""\u12""#, r#""\x""#, "\"\n\"", "\""] {
        assert!(json::parse(bad).is_err(), "{bad}");
    }
}

#[test]
fn stated_limits_are_refused() {
    let nested = |depth| "[".repeat(depth) + &"]".repeat(depth);
    assert!(json::parse(&nested(64)).is_ok());
    assert!(json::parse(&nested(65)).unwrap_err().expected.contains("64 deep"));
    assert!(json::parse(&" ".repeat((64 << 20) + 1)).unwrap_err().expected.contains("64 MiB"));
}
