//! Why an input was refused. The cause is data, so that the page can put it into the reader's language.

use std::{fmt, ops::Range};

use crate::named::{Named, apply, named};

/// A refused input.
#[derive(Clone, Debug, PartialEq)]
pub struct Error {
    /// The option at fault, as the caller spelled it.
    pub option: String,
    /// What is wrong with it.
    pub cause: Fault,
    /// What fills the blanks of the cause's sentence, in order.
    pub details: Vec<String>,
    /// The characters at fault within the option's text.
    pub place: Option<Range<usize>>,
}

impl Error {
    pub(crate) fn new(option: &str, cause: Fault, details: &[&dyn fmt::Display]) -> Self {
        let details = details.iter().map(|detail| detail.to_string()).collect();
        Self { option: option.into(), cause, details, place: None }
    }

    pub(crate) fn at(self, place: Range<usize>) -> Self {
        Self { place: Some(place), ..self }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}: {}", self.option, self.cause.name().replace('-', " "))?;
        self.details.iter().try_for_each(|detail| write!(out, " [{detail}]"))
    }
}

impl std::error::Error for Error {}

/// What can be wrong with an input. Each language has a sentence for every one of these, in its `refusals.ts`.
#[apply(named!)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the sentences in www/words/en/refusals.ts describe the variants")]
pub enum Fault {
    // Options
    UnknownOption,
    UnknownChoice,
    NotOneValue,
    NotANumber,
    NotAboveZero,
    Negative,
    NotAFraction,
    NotWhole,
    WrongCount,
    BadRange,
    BadPair,
    Conflict,
    TooManyRuns,
    DifferentObjective,
    StartUndefined,
    StartOverflows,
    StepNotFinite,
    NoGradientAtZero,
    HistoryTooLong,
    BatchTooLarge,
    TooManyRestarts,
    TooManyCells,
    TooMuchWork,
    NoCompleteRow,
    ExtremeNumbers,
    AlphaIsNotTheRate,
    NeedsData,
    OnlyInCompare,

    // Formulas
    FormulaTooLong,
    FormulaTooDeep,
    FormulaEndsEarly,
    FormulaExpectedValue,
    FormulaExpectedOperator,
    FormulaUnclosed,
    FormulaUnopened,
    FormulaNumber,
    FormulaUnknownName,
    FormulaAmbiguous,
    FormulaOneArgument,
    FormulaTwoArguments,
    FormulaNoValue,
    FormulaNoVariable,
    FormulaTooManyVariables,
    FormulaUndeclared,
    FormulaSubscript,
    FormulaEquation,
    FormulaHeading,

    // Tables
    TableEmpty,
    TableNoRows,
    TableNoNumbers,
    TableOneRow,
    TableOneColumn,
    TableWorkbook,
    TableEncoding,
    TableOpenQuote,
    TableLongRow,
    TableAmbiguous,
    TableMixedMarks,
    TableNoColumn,
    TableTextColumn,
    TableColumnTwice,
    TableConstant,
    TableFewRows,
    TableTooBig,
    TableLongLine,
    TableTooManyRows,
    TableTooManyColumns,
    TableTooManyFeatures,
    TableAbridged,
    TableUnevenLists,
    TableLongLists,
    TableDateOrder,
    TableMixedUnits,
}
