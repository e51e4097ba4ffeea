//! Rust values as plain JavaScript ones.

use js_sys::{Array, Object, Reflect};
use wasm_bindgen::JsValue;

use crate::{Error, span::Span};

/// JavaScript's `Number`, without its taste for hexadecimal, spaces and empty text.
pub fn parse_decimal(text: &str) -> Option<f64> {
    let is_decimal = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit() || b"+-.eE".contains(&byte));
    is_decimal.then(|| JsValue::from_str(text).unchecked_into_f64())
}

pub trait ToJs {
    fn to_js(&self) -> JsValue;
}

/// An object literal.
macro_rules! object {
    ($($key:ident: $value:expr),* $(,)?) => {
        $crate::wasm::convert::object_of(&[$((stringify!($key), &$value)),*])
    };
}

pub(super) use object;

/// A field that is `None` is left out.
pub fn object_of(fields: &[(&str, &dyn ToJs)]) -> JsValue {
    let object = Object::new();
    for (key, value) in fields {
        let value = value.to_js();
        if !value.is_undefined() {
            let _ = Reflect::set(&object, &(*key).into(), &value);
        }
    }
    object.into()
}

/// An array of `count` items.
pub fn array(count: usize, item: &dyn Fn(usize) -> JsValue) -> JsValue {
    let array = Array::new();
    for index in 0..count {
        array.push(&item(index));
    }
    array.into()
}

macro_rules! to_js {
    ($($type:ty => |$value:ident| $conversion:expr,)*) => {
        $(impl ToJs for $type {
            fn to_js(&self) -> JsValue {
                let $value = self;
                $conversion.into()
            }
        })*
    };
}

to_js! {
    f64 => |number| *number,
    usize => |count| *count as f64,
    u32 => |count| *count,
    bool => |truth| *truth,
    &str => |text| *text,
    String => |text| text,
    JsValue => |value| value,
    Span => |span| [span.low, span.high].to_js(),
}

impl<T: ToJs> ToJs for &[T] {
    fn to_js(&self) -> JsValue {
        array(self.len(), &|index| self[index].to_js())
    }
}

impl<T: ToJs> ToJs for Vec<T> {
    fn to_js(&self) -> JsValue {
        (&self[..]).to_js()
    }
}

impl<T: ToJs, const N: usize> ToJs for [T; N] {
    fn to_js(&self) -> JsValue {
        (&self[..]).to_js()
    }
}

impl<T: ToJs> ToJs for Option<T> {
    fn to_js(&self) -> JsValue {
        self.as_ref().map_or(JsValue::UNDEFINED, T::to_js)
    }
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let place = error.place.as_ref().map(|place| [place.start, place.end]);
        object! { option: error.option, cause: error.cause, details: error.details, place: place }
    }
}
