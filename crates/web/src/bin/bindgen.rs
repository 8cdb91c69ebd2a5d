//! Writes the JavaScript side of a built module: `bindgen MODULE.wasm FOLDER`.
//!
//! `Cargo.lock` keeps this program in step with the wasm-bindgen that the module was built with.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, module, folder] = &Vec::from_iter(std::env::args_os())[..] else {
        return Err("usage: bindgen MODULE.wasm FOLDER".into());
    };
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(module).out_name("engine").web(true)?.typescript(true);
    bindgen.remove_producers_section(true).omit_default_module_path(true);
    Ok(bindgen.generate(folder)?)
}
