//! Settles whether `1.234` and `1,234` are decimals or thousands, from the evidence of the whole table.

use super::{
    cell::{COMMA, CURRENCY, HUNDREDS, POINT, Signs, UNSURE, UNSURE_COMMA, UNSURE_POINT},
    column::Draft,
    record::Delimiter,
    refuse,
};
use crate::Error;

const PROOF: Signs = POINT | COMMA;

pub fn settle(drafts: &mut [Draft], delimiter: Delimiter) -> Result<(), Error> {
    let numeric = || drafts.iter().filter(|draft| draft.is_numeric());
    let proven = numeric().fold(0, |signs, draft| signs | draft.signs) & PROOF;
    // Beside 950, or after a currency sign, three more digits are likely to be thousands.
    let likely_grouped = |mark| numeric().any(|it| it.signs & mark != 0 && it.signs & (HUNDREDS | CURRENCY) != 0);
    let (points_group, commas_group) = (likely_grouped(UNSURE_POINT), likely_grouped(UNSURE_COMMA));

    for draft in drafts.iter_mut().filter(|draft| draft.is_numeric()) {
        if let (Some(point), Some(comma)) = (draft.example(POINT), draft.example(COMMA)) {
            return refuse("table-mixed-marks", &[&point.line, &point.text, &comma.line, &comma.text]);
        }
        let is_sure = match if draft.signs & PROOF == 0 { proven } else { draft.signs & PROOF } {
            POINT => true,
            COMMA => {
                draft.use_decimal_comma();
                true
            }
            PROOF => false,
            // With no proof, the point is the ordinary reading, except in the files of countries that use the comma.
            _ => match delimiter.byte {
                b',' => true,
                b';' => false,
                _ => !points_group && (commas_group || draft.signs & UNSURE_COMMA == 0),
            },
        };
        if let Some(cell) = draft.example(UNSURE).filter(|_| !is_sure) {
            return refuse("table-ambiguous", &[&cell.line, &cell.text]);
        }
    }
    Ok(())
}
