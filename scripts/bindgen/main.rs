//! Writes a wasm module's JavaScript bindings: `stackwell-bindgen <module> <folder>`.

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut paths = std::env::args_os().skip(1);
    let (module, folder) = paths.next().zip(paths.next()).ok_or("name a module and a folder")?;
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name("bindings").web(true)?.typescript(true);
    Ok(bindgen.omit_default_module_path(true).remove_producers_section(true).generate(folder)?)
}
