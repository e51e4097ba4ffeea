//! Why an input was refused. The cause is data, so that the page can word it in the reader's language.

use std::{
    fmt,
    ops::{Deref, DerefMut, Range},
};

/// A refused input. It is boxed, since every `?` would otherwise hold code to copy all of a [`Refusal`].
#[derive(Clone, Debug, PartialEq)]
pub struct Error(Box<Refusal>);

#[derive(Clone, Debug, PartialEq)]
pub struct Refusal {
    /// The option at fault, as the caller spelled it.
    pub option: String,
    /// A key of the word tables in `www/words`, such as `not-a-number`.
    pub cause: &'static str,
    /// What fills the message's blanks, in order.
    pub details: Vec<String>,
    /// The characters at fault within the option's text.
    pub place: Option<Range<usize>>,
}

impl Error {
    pub fn new(option: &str, cause: &'static str, details: &[&dyn fmt::Display]) -> Self {
        let details = details.iter().map(|detail| detail.to_string()).collect();
        Self(Box::new(Refusal { option: option.into(), cause, details, place: None }))
    }

    pub fn at(mut self, place: Range<usize>) -> Self {
        self.place = Some(place);
        self
    }
}

impl Deref for Error {
    type Target = Refusal;

    fn deref(&self) -> &Refusal {
        &self.0
    }
}

impl DerefMut for Error {
    fn deref_mut(&mut self) -> &mut Refusal {
        &mut self.0
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}: {}", self.option, self.cause.replace('-', " "))?;
        self.details.iter().try_for_each(|detail| write!(out, " [{detail}]"))
    }
}

impl std::error::Error for Error {}
