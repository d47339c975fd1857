//! Puts a module's functions in an order that compresses well.

use std::convert::Infallible;

use anyhow::Result;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{
    CodeSectionReader, FunctionBody, FunctionSectionReader, Parser, Payload, TypeRef,
};

/// Sorts the functions by type and then by code, which brings together the copies of a generic
/// function. Walrus cannot, as it always writes them in order of size.
pub fn sort_functions(module: &[u8]) -> Result<Vec<u8>> {
    let (mut imported, mut types, mut bodies) = (0, Vec::new(), Vec::new());
    for payload in Parser::new(0).parse_all(module) {
        match payload? {
            Payload::ImportSection(section) => {
                for import in section.into_imports() {
                    imported += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::FunctionSection(section) => {
                types = section.into_iter().collect::<Result<_, _>>()?;
            }
            Payload::CodeSectionEntry(body) => bodies.push(body),
            _ => {}
        }
    }

    // The imported functions have the first indices, and keep them.
    let function = |(old_index, (type_index, body))| Function { old_index, type_index, body };
    let mut functions =
        Vec::from_iter((imported..).zip(types.into_iter().zip(bodies)).map(function));
    functions.sort_by_key(|function| (function.type_index, function.body.as_bytes()));
    let mut new_indices = Vec::from_iter(0..imported + functions.len() as u32);
    for (new_index, function) in (imported..).zip(&functions) {
        new_indices[function.old_index as usize] = new_index;
    }

    let mut sorted = Module::new();
    let mut order = Order { functions: &functions, new_indices };
    order.parse_core_module(&mut sorted, Parser::new(0), module)?;
    Ok(sorted.finish())
}

struct Function<'a> {
    old_index: u32,
    type_index: u32,
    body: FunctionBody<'a>,
}

struct Order<'a> {
    functions: &'a [Function<'a>],
    new_indices: Vec<u32>,
}

impl Reencode for Order<'_> {
    type Error = Infallible;

    fn function_index(&mut self, old_index: u32) -> Result<u32, Error> {
        Ok(self.new_indices[old_index as usize])
    }

    fn parse_function_section(
        &mut self,
        section: &mut FunctionSection,
        _: FunctionSectionReader,
    ) -> Result<(), Error> {
        for function in self.functions {
            section.function(function.type_index);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        section: &mut CodeSection,
        _: CodeSectionReader,
    ) -> Result<(), Error> {
        self.functions.iter().try_for_each(|it| self.parse_function_body(section, it.body.clone()))
    }
}
