use super::{super::cell::Cell, *};

#[test]
fn reads_dressed_numbers() {
    #[rustfmt::skip]
    let cases = [
        ("-.17", -0.17), ("3504.", 3504.), ("+2", 2.), ("1,5E-3", 0.0015), ("−4.5", -4.5), ("１２．５", 12.5),
        ("1,234,567.5", 1234567.5), ("1.234.567,5", 1234567.5), ("1\u{202F}234,5", 1234.5), ("1’234.5", 1234.5),
        ("12,34,567", 1234567.), ("$1,200.50", 1200.5), ("-$5", -5.), ("$-5", -5.), ("($5.25)", -5.25),
        ("7,5 €", 7.5), ("￥80", 80.), ("80元", 80.), ("CHF 12", 12.), ("12.5%", 12.5), ("0,12345678901234567", 0.12345678901234567),
    ];
    for (text, value) in cases {
        assert_eq!(Cell::read(text.as_bytes()).value(), Some(value), "{text}");
    }
}

#[test]
fn leaves_dates_codes_and_slips_as_text() {
    let texts =
        "2024-01-05|05.01.2024|5.1.24|1/2|12:30|2024年|10.0.0.1|A12|12A|B-52|1,23,4|1 2|1,2345,678|--5|(5|5-|1e999|3万";
    for text in texts.split('|') {
        assert!(Cell::read(text.as_bytes()).is_text(), "{text}");
    }
    for text in ["", "NA", "n/a", "NaN", "?", "***", "-", "—", "#DIV/0!", "#N/A"] {
        assert!(matches!(Cell::read(text.as_bytes()), Cell::Missing), "{text}");
    }
}

#[test]
fn settles_three_digits_after_a_mark_or_refuses() {
    check(&[
        ("a;b\n1;1.950\n2;3.300,25", "a=1 2 | b=1950 3300.25"),
        ("a;b\n1,5;1.950\n2;2,125", "a=1.5 2 | b=1950 2.125"),
        ("a;b\n0.5;1.950\n2;2,125", "a=0.5 2 | b=1.95 2125"),
        ("a,b\n1,1.950\n2,\"2,125\"", "a=1 2 | b=1.95 2125"),
        ("a\tb\n1\t1.950\n2\t2.125", "a=1 2 | b=1.95 2.125"),
        ("a\tb\n950\t250,000\n1,200\t310,000", "a=950 1200 | b=250000 310000"),
        ("a\tb\n1\t$1,950\n2\t$2,125", "a=1 2 | b=1950 2125"),
        ("a\tb\n1\t950\n2\t1.200", "data: table ambiguous [3] [1.200]"),
        ("a\tb\n1\t1,950\n2\t2,125", "data: table ambiguous [2] [1,950]"),
        ("a;b\n1;1.950\n2;2.125", "data: table ambiguous [2] [1.950]"),
        ("a;b;c\n0.5;0,5;1.950", "data: table ambiguous [2] [1.950]"),
        ("a;b\n1;2.5\n2;3,5", "data: table mixed marks [2] [2.5] [3] [3,5]"),
    ]);
}

#[test]
fn evidence_on_the_last_line_counts() {
    let table = read(&format!("a\tb\n{}7\t0,5", "1\t1.001\n2\t2,002\n".repeat(500)));
    assert!(table.columns()[1].values[..1000].chunks(2).all(|pair| pair == [1001., 2.002]));
}
