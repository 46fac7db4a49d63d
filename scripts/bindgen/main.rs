//! Writes a wasm module's JavaScript bindings: `stackwell-bindgen <module> <folder> [--never-formats]`.

use walrus::{Function, FunctionKind, Module};
use wasm_bindgen_cli_support::Bindgen;

fn name_of(function: &Function) -> &str {
    function.name.as_deref().unwrap_or_default()
}

/// A panic in wasm traps and prints nothing, so the code that words it need not ship.
/// In a module that formats nothing itself, that includes every `Display`.
fn trap_at_once(module: &mut Module, never_formats: bool) {
    for function in module.funcs.iter_mut() {
        let name = name_of(function);
        let is_for_panics =
            name.contains("::panicking::") || (never_formats && name.ends_with("::fmt::Display>::fmt"));
        if let (true, FunctionKind::Local(local)) = (is_for_panics, &mut function.kind) {
            let mut body = local.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
}

/// Nor need the names of the source files that a panic would give. Each ends in a zero byte.
fn blank_paths(module: &mut Module) {
    let segments = Vec::from_iter(module.data.iter().map(walrus::Data::id));
    for id in segments {
        for text in
            module.data.get_mut(id).value.split_mut(|&byte| byte == 0).filter(|text| text.ends_with(b".rs"))
        {
            let is_start = |&at: &usize| {
                ["src/", "/rustc/", "registry/"].iter().any(|it| text[at..].starts_with(it.as_bytes()))
            };
            let start = (0..text.len()).find(is_start).unwrap_or(text.len());
            text[start..].fill(0);
        }
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = std::env::args_os().skip(1);
    let (module, folder) = arguments.next().zip(arguments.next()).ok_or("name a module and a folder")?;
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name("bindings").web(true)?.typescript(true);
    let mut output =
        bindgen.omit_default_module_path(true).remove_producers_section(true).generate_output()?;
    trap_at_once(output.wasm_mut(), arguments.next().is_some());
    blank_paths(output.wasm_mut());
    Ok(output.emit(folder)?)
}
