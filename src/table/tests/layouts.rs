use super::*;

const NAMED: &str = "a=1.5 2 4 | b=30 50 90";
const UNNAMED: &str = "=1.5 2 4 | =30 50 90";

#[test]
fn finds_the_delimiter() {
    check(&[
        ("a,b\r1.5,30\r2,50\r4,90", NAMED),
        ("\u{FEFF}\"a\";\"b\"\r\n1,5;30\r\n2;50\r\n4;90\r\n", NAMED),
        ("a，b\n1.5，30\n2，50\n4，90", NAMED),
        ("a，b\n1.5,30\n2，50\n4, 90", NAMED),
        ("a,note,b\n1.5,朝南，精装,30\n2,,50\n4,旧,90", NAMED),
        ("sep=~\na~b\n1.5~30\n2~50\n4~90", NAMED),
        ("a\t\tb\n1.5\t30\n2\t\t50\n4\t\t90", NAMED),
        ("```\n| a | b |\n|:--|--:|\n| 1.5 | 30 |\n| 2 | 50 |\n| 4 | 90 |\n```", NAMED),
        ("\n\t\ta, b\n\t\t1.5, 30\n\t\t2, 50\n\t\t4, 90\n\t", NAMED),
        ("a,b\n1.5,30,\n2,50,\n4,90,", NAMED),
        ("a,note,b\n1.5, \"x,\n\n# \"\"y\"\"\",30\n2,5\" pipe,50\n4,z,90", NAMED),
        (" 1.5   30\t\"old red\"\n 2     50\t\"b\"\n 4     90\t\"c d e\"", UNNAMED),
        ("town       a    b\nOld Mill   1.5  30\nLee        2    50\nNew Bay    4    90", NAMED),
        ("1.5\u{A0}30\n2 50\n4\u{A0}90", UNNAMED),
        ("0,5，1\u{A0}000,5\n2,5，3,5", "=0.5 2.5 | =1000.5 3.5"),
        ("1,5 2,5\n3,5 4,5", "=1.5 3.5 | =2.5 4.5"),
        ("1,234,567\t2,345,678\n7,654,321\t8,765,432", "=1234567 7654321 | =2345678 8765432"),
    ]);
}

#[test]
fn finds_the_header() {
    check(&[
        ("Trial 7, spring\n\n# by hand, twice\na,b\n1.5,30\n2,50\n4,90", NAMED),
        ("Samples,3\nSite,north\n\na,b\n1.5,30\n2,50\n4,90", NAMED),
        ("Size,Cost\na,b\n1.5,30\n2,50\n4,90", NAMED),
        ("a,b\n(m),kg\n1.5,30\n2,50\n4,90", NAMED),
        ("# a b\n1.5 30\n2 50\n4 90", NAMED),
        ("Fit with 3 points\nSlope 24.3\n\nData: a b\n1.5 30\n2 50\n4 90", NAMED),
        ("My results,\n1.5,30\n2,50\n4,90", UNNAMED),
        ("Results of my trial\n1.5 30\n2 50\n4 90", UNNAMED),
        ("\"a\" \"b\"\n\"1\" 1.5 30\n\"2\" 2 50", "=1 2 | a=1.5 2 | b=30 50"),
        ("\"floor\narea\",b\n1,2", "floor area=1 | b=2"),
        ("city,2019,2020\nAsh,3,4\nElm,5,7", "2019=3 5 | 2020=4 7"),
        ("nm,400,500\n1,3,4\n2,5,7", "nm=1 2 | 400=3 5 | 500=4 7"),
        (",0,1\n0,3,4\n1,5,7", "=0 1 | 0=3 5 | 1=4 7"),
        ("0,1,2\n0.5,0.2,0.7", "0=0.5 | 1=0.2 | 2=0.7"),
        ("0,1\n0.5,1.6", "=0 0.5 | =1 1.6"),
        ("2000,1950\n2001,1800", "=2000 2001 | =1950 1800"),
        ("about 1,30\n2,50\n4,90", "=NaN 2 4 | =30 50 90"),
        ("#N/A,30\n2,50\n4,90", "=NaN 2 4 | =30 50 90"),
        ("kind,a,b\nowl,NA,NA\nowl,2,50", "a=NaN 2 | b=NaN 50"),
    ]);
}

#[test]
fn passes_over_what_is_not_data() {
    check(&[
        ("a,b\n1.5,30\n,\n2,50\na,b\n# 3,70\n4,90\nSource: a survey, 2020, page 4", NAMED),
        ("who,a,b\nAl,1.5,30\nBo,2,50\nCy,4,90\nTotal:,7.5,170\nRounded figures", NAMED),
        ("名,a,b\n甲,1.5,30\n乙,2,50\n丙,4,90\n合计,7.5,170", NAMED),
        ("1,5\n2,7\n4,8\n6,9\n13,29", "=1 2 4 6 | =5 7 8 9"),
        ("1,2\n2,4\n3,6", "=1 2 3 | =2 4 6"),
        ("a,b\n1.5,30\n2,50\n4,90\nMean,56.7", "a=1.5 2 4 NaN | b=30 50 90 56.7"),
    ]);
}

#[test]
fn never_shifts_a_cell_into_another_column() {
    check(&[
        ("a,b\n1,950\n2,1,200\n3,800", "data: table long row [3] [3] [2]"),
        ("a,b\n1,250,000\n2,450,000", "data: table long row [2] [3] [2]"),
        ("a,b,\n1,950,\n2,1,200,\n3,800,", "data: table long row [3] [3] [2]"),
        ("5,950\n6,1,200\n7,1,500", "data: table long row [2] [3] [2]"),
        ("a b\n70 250 000\n80 450 000", "data: table long row [2] [3] [2]"),
        ("a b c\n1 2 3\n4   6\n7 8 9", "a=1 NaN 7 | b=2 NaN 8 | c=3 NaN 9"),
        ("a,b\n1,2\n3\n5,6", "a=1 3 5 | b=2 NaN 6"),
        ("a,b\n1,2\n\"3,4\n5,6", "data: table open quote [3]"),
    ]);
}

#[test]
fn names_what_is_not_a_table() {
    check(&[
        (" \n\n", "data: table empty"),
        ("a,b\n", "data: table no rows"),
        ("a,b\nred,oak", "data: table no rows"),
        ("a,b\n1,2\n\u{FFFD},3", "data: table encoding [3]"),
        ("a\0,\0b\0", "data: table encoding [1]"),
        ("PK\x03\x04\x14\0", "data: table workbook"),
        (&String::from_utf8_lossy(b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1\0"), "data: table workbook"),
    ]);
}

#[test]
fn refuses_what_is_past_a_limit() {
    let wide = "1,".repeat(MAX_COLUMNS);
    check(&[
        (&format!("{wide}1"), "data: table too many columns [1000]"),
        (&"1".repeat(MAX_ROW_BYTES + 1), "data: table long line [1] [1]"),
        (&"1\n".repeat(MAX_ROWS + 1), "data: table too many rows [5000000] [1]"),
        (
            &(format!("{wide}\n").repeat(30) + &"1\n".repeat(MAX_CELLS / MAX_COLUMNS)),
            "data: table too many rows [50000] [1000]",
        ),
    ]);
    assert_eq!(Reader::expecting(MAX_BYTES + 1).err().unwrap().cause, "table-too-big");
}

#[test]
fn notes_tell_what_was_done() {
    let table = read("Prices\n# net\na;who;b\n1,5;\"x\ny\";1.200 €\n\nlost;z;950 €\n2;z;?\nTotal;;2.150 €");
    assert_eq!((0..table.len()).map(|row| table.line(row)).collect::<Vec<_>>(), [4, 7, 8]);
    let notes = table.notes();
    assert_eq!((notes.delimiter, notes.header, notes.passed_count), (';', Some(3), 3));
    assert_eq!(notes.passed, [(1, 2), (9, 9)]);
    assert_eq!(notes.strays, [Stray { line: 7, column: 0, text: "lost".into() }]);
    assert_eq!(notes.first_rows[0], ["1,5", "x y", "1.200 €"]);
    assert_eq!(table.columns()[2].style, Style { decimal_comma: true, grouped: true, currency: true, percent: false });
}
