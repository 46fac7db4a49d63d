//! Turns JavaScript objects into options, and back.

use js_sys::{Array, Object, Reflect};
use wasm_bindgen::prelude::*;

use super::values::{hold, letters, object, rows};
use crate::Code;
use crate::options::{Edit, Handling, Length, Options, Value};
use crate::rules::Rules;

pub fn read_options(object: &JsValue) -> Result<Options, JsValue> {
    let mut options = Options::default();
    // The rules decide which levels there are, so they are set first.
    for is_first_pass in [true, false] {
        for_each_property(object, "options", &mut |name, value| {
            match name {
                _ if (name == "rules") != is_first_pass => {}
                "handling" => options.set_handling(read_handling(value, Handling::default())?),
                _ => options.set(name, classify(value, text_of(name, value).as_deref()))?,
            }
            Ok(())
        })?;
    }
    options.check()?;
    Ok(options)
}

/// Leaves out the handling, which belongs to a player, and a seed that was left to chance.
pub fn write_options(options: &Options) -> JsValue {
    let lines = if let Length::Lines(lines) = options.length() { lines.into() } else { f64::INFINITY };
    object(&[
        ("mode", options.mode().rules().name.into()),
        ("rules", Some(options.rules()).filter(|&rules| rules != Rules::Modern).map(Rules::name).into()),
        ("daily", options.daily().into()),
        ("seed", options.seed.into()),
        ("lines", lines.into()),
        ("level", options.start_level().into()),
        ("gravity", Some(options.gravity()).filter(|&level| level > 0).into()),
        ("lockDelay", options.lock_delay().into()),
        ("previews", options.previews.into()),
        ("kicks", options.kicks.name().into()),
        ("hold", hold(options.hold)),
        ("board", rows(&options.board)),
        ("queue", letters(&options.queue)),
        ("goal", options.goal().map(|goal| goal.name()).into()),
        ("target", options.target.as_ref().map(rows).into()),
    ])
}

pub fn read_edit(object: &JsValue) -> Result<Edit, JsValue> {
    let mut edit = Edit::default();
    for_each_property(object, "edit", &mut |name, value| {
        Ok(edit.set(name, classify(value, text_of(name, value).as_deref()))?)
    })?;
    Ok(edit)
}

fn text_of(name: &str, value: &JsValue) -> Option<String> {
    let is_list = matches!(name, "board" | "queue" | "target") && Array::is_array(value);
    if is_list { join_lines(value.unchecked_ref()) } else { value.as_string() }
}

/// Settings that the object leaves out stay as in `handling`.
pub fn read_handling(object: &JsValue, mut handling: Handling) -> Result<Handling, JsValue> {
    for_each_property(object, "handling", &mut |name, value| {
        Ok(handling.set(name, classify(value, value.as_string().as_deref()))?)
    })?;
    Ok(handling)
}

type Visit<'a> = &'a mut dyn FnMut(&str, &JsValue) -> Result<(), JsValue>;

/// Null and undefined stand for "not given".
fn for_each_property(object: &JsValue, what: &str, visit: Visit) -> Result<(), JsValue> {
    if object.is_undefined() {
        return Ok(());
    }
    if !object.is_object() || Array::is_array(object) {
        return Err(Code::WrongType.with(&[what, "an object"]).into());
    }
    let names = Object::keys(object.unchecked_ref::<Object>());
    for index in 0..names.length() {
        let name = names.get(index);
        let value = Reflect::get(object, &name)?;
        if !value.is_null_or_undefined() {
            visit(&name.as_string().unwrap_or_default(), &value)?;
        }
    }
    Ok(())
}

/// None unless every item is a string.
fn join_lines(list: &Array) -> Option<String> {
    let mut text = String::new();
    for index in 0..list.length() {
        text.push_str(&list.get(index).as_string()?);
        text.push('\n');
    }
    Some(text)
}

fn classify<'a>(value: &JsValue, text: Option<&'a str>) -> Value<'a> {
    match (text, value.as_bool(), value.as_f64()) {
        (Some(text), ..) => Value::Text(text),
        (_, Some(flag), _) => Value::Flag(flag),
        (.., Some(f64::INFINITY)) => Value::Infinity,
        (.., Some(number)) if f64::from(number as u32) == number => Value::Whole(number as u32),
        _ => Value::Other,
    }
}
