use super::*;

/// The choice as `x → y`, in column numbers from 1, or the refusal.
fn choose(text: &str, x: &[&str], y: Option<&str>) -> String {
    let x: Vec<String> = x.iter().map(|&name| name.into()).collect();
    match read(text).select(Some(&x[..]).filter(|x| !x.is_empty()), y) {
        Ok(Selection { x, y }) => format!("{:?} → {}", x.iter().map(|x| x + 1).collect::<Vec<_>>(), y + 1),
        Err(error) => error.to_string(),
    }
}

#[test]
fn chooses_useful_columns_by_default() {
    for (text, expected) in [
        ("n,a,who,b,c,k\n1,5,p,2,8,1\n2,3,q,9,4,1\n3,6,r,4,7,1", "[2, 4] → 5"),
        ("Y,z,X\n5,2,1\n3,9,2\n6,4,3", "[3] → 1"),
        ("1,5\n2,3\n3,6", "[1] → 2"),
        ("5,1\n3,2\n6,3", "[1] → 2"),
        ("year,a,b\n2001,5,2\n2002,3,9\n2003,6,4", "[1, 2] → 3"),
        (",a,b,user_id,code\n7,5,2,81,0042\n3,3,9,17,1207", "[2] → 3"),
        ("a,b\n5,2\n3,2", "[1] → 2"),
        ("a,b\n5,2", "data: table one row"),
        ("a,who\n5,p\n3,q", "data: table one column"),
        ("a,b\n5,2\n5,2", "x: table constant [a]"),
        ("5,2,8\n3,9,4", "x: table few rows [2] [3] [2]"),
    ] {
        assert_eq!(choose(text, &[], None), expected, "{text:?}");
    }
}

#[test]
fn finds_columns_by_name_and_then_by_number() {
    let text = "Size,who,1,cost\n5,p,2,8\n3,q,9,4\n6,r,4,7";
    assert_eq!(choose(text, &["size"], Some("COST")), "[1] → 4");
    assert_eq!(choose(text, &["4"], Some("1")), "[4] → 3");
    assert_eq!(choose(text, &[], Some("Size")), "[3, 4] → 1");
    assert_eq!(choose(text, &["cost"], None), "[4] → 3");
    assert_eq!(choose(text, &["who"], None), "x: table text column [who]");
    assert_eq!(choose(text, &["4"], Some("cost")), "x: table column twice [4]");
    assert_eq!(choose(text, &[], Some("5")), "y: table no column [5] [Size, who, 1, cost]");
}

#[test]
fn refuses_too_many_features() {
    let table = Table::from_columns(vec![(String::new(), vec![3., 8.]); MAX_FEATURES + 2]);
    assert_eq!(table.select(None, None).unwrap_err().to_string(), "x: table too many features [101] [100]");
}
