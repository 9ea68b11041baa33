//! Puts a module's similar functions side by side, which makes its gzip smaller.
//!
//! gzip looks back only 32 kB, and wasm-bindgen sorts functions by size, which scatters the many
//! near copies of a generic one.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::Range;

use anyhow::Result;
use wasm_encoder::{Encode, Module, RawSection, SectionId};
use wasmparser::{
    BinaryReader, ElementItems, ExternalKind, Operator, OperatorsReader, Parser, Payload, TypeRef,
};

/// Functions are compared by the runs of this many bytes that start at a `local.get`.
const RUN_BYTES: usize = 8;
const LOCAL_GET: u8 = 0x20;
/// A run that more functions than this have says nothing about them.
const MAX_SHARERS: usize = 100;
/// How much less a function counts with each that is put after it.
const FADING: f32 = 0.7;
const MAX_CANDIDATES: usize = 60;

/// Where things lie in a module's bytes.
#[derive(Default)]
struct Layout {
    sections: Vec<(u8, Range<usize>)>,
    imported_functions: usize,
    types: Vec<u32>,
    bodies: Vec<Range<usize>>,
    /// Each place that holds a function's index.
    references: BTreeSet<usize>,
}

/// The same program. It must have no section of names.
pub fn for_gzip(wasm: &[u8]) -> Result<Vec<u8>> {
    let layout = Layout::read(wasm)?;
    let bodies: Vec<_> = layout.bodies.iter().map(|it| &wasm[it.clone()]).collect();
    let order = by_likeness(&bodies);
    let first = layout.imported_functions;
    let mut new_index: Vec<_> = (0..first + order.len()).collect();
    for (new, old) in order.iter().enumerate() {
        new_index[first + old] = first + new;
    }
    let renumbered = |range: &Range<usize>| {
        let (mut bytes, mut copied) = (Vec::new(), range.start);
        for &place in layout.references.range(range.clone()) {
            let mut reader = BinaryReader::new(&wasm[place..], place);
            bytes.extend(&wasm[copied..place]);
            new_index[reader.read_var_u32()? as usize].encode(&mut bytes);
            copied = reader.original_position();
        }
        bytes.extend(&wasm[copied..range.end]);
        anyhow::Ok(bytes)
    };
    let mut module = Module::new();
    for (id, range) in &layout.sections {
        let mut data = Vec::new();
        if *id == SectionId::Function as u8 {
            Vec::from_iter(order.iter().map(|old| layout.types[*old])).encode(&mut data);
        } else if *id == SectionId::Code as u8 {
            order.len().encode(&mut data);
            for old in &order {
                renumbered(&layout.bodies[*old])?.encode(&mut data);
            }
        } else {
            data = renumbered(range)?;
        }
        module.section(&RawSection {
            id: *id,
            data: &data,
        });
    }
    Ok(module.finish())
}

impl Layout {
    fn read(wasm: &[u8]) -> Result<Self> {
        let mut layout = Self::default();
        for payload in Parser::new(0).parse_all(wasm) {
            let payload = payload?;
            layout.sections.extend(payload.as_section());
            layout.add(payload, wasm)?;
        }
        Ok(layout)
    }

    fn add(&mut self, payload: Payload, wasm: &[u8]) -> Result<()> {
        match payload {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    self.imported_functions += usize::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::FunctionSection(types) => {
                self.types = types.into_iter().collect::<Result<_, _>>()?
            }
            Payload::GlobalSection(globals) => {
                for global in globals {
                    self.add_code(global?.init_expr.get_operators_reader())?;
                }
            }
            Payload::ExportSection(exports) => {
                for export in exports {
                    let export = export?;
                    // The name is followed by a byte for the kind, and then by the index.
                    let place =
                        export.name.as_bytes().as_ptr_range().end.addr() - wasm.as_ptr().addr() + 1;
                    self.references
                        .extend((export.kind == ExternalKind::Func).then_some(place));
                }
            }
            Payload::StartSection { range, .. } => self.references.extend([range.start]),
            Payload::ElementSection(elements) => {
                for element in elements {
                    self.add_elements(element?.items)?;
                }
            }
            Payload::CodeSectionEntry(body) => {
                self.bodies.push(body.range());
                self.add_code(body.get_operators_reader()?)?;
            }
            _ => {}
        }
        Ok(())
    }

    fn add_elements(&mut self, items: ElementItems) -> Result<()> {
        match items {
            ElementItems::Functions(functions) => {
                for function in functions.into_iter_with_offsets() {
                    self.references.insert(function?.0);
                }
            }
            ElementItems::Expressions(_, expressions) => {
                for expression in expressions {
                    self.add_code(expression?.get_operators_reader())?;
                }
            }
        }
        Ok(())
    }

    fn add_code(&mut self, mut code: OperatorsReader) -> Result<()> {
        while !code.eof() {
            if let (
                Operator::Call { .. } | Operator::ReturnCall { .. } | Operator::RefFunc { .. },
                place,
            ) = code.read_with_offset()?
            {
                self.references.insert(place + 1);
            }
        }
        Ok(())
    }
}

/// An order in which each body is the one most like the last few.
fn by_likeness(bodies: &[&[u8]]) -> Vec<usize> {
    let runs = bodies
        .iter()
        .map(|body| body.windows(RUN_BYTES).filter(|run| run[0] == LOCAL_GET));
    let runs: Vec<BTreeSet<_>> = runs.map(BTreeSet::from_iter).collect();
    let mut sharers = HashMap::<&[u8], Vec<usize>>::new();
    for (index, runs) in runs.iter().enumerate() {
        for run in runs {
            sharers.entry(run).or_default().push(index);
        }
    }
    let mut left: BTreeSet<_> = (0..bodies.len()).collect();
    let (mut order, mut candidates) = (Vec::new(), Vec::<(usize, f32)>::new());
    while let Some(next) = candidates
        .pop()
        .map(|(best, _)| best)
        .or(left.first().copied())
    {
        left.remove(&next);
        order.push(next);
        let kept = candidates.iter().rev().take(MAX_CANDIDATES);
        let mut scores: BTreeMap<_, _> = kept
            .map(|(index, score)| (*index, score * FADING))
            .collect();
        let groups = runs[next].iter().map(|run| &sharers[run]);
        for group in groups.filter(|group| group.len() <= MAX_SHARERS) {
            for index in group.iter().filter(|index| left.contains(index)) {
                let size = (runs[*index].len() + RUN_BYTES) as f32;
                *scores.entry(*index).or_default() += 1.0 / (size * (group.len() as f32).sqrt());
            }
        }
        candidates = scores.into_iter().collect();
        candidates.sort_by(|one, other| one.1.total_cmp(&other.1));
    }
    order
}

#[cfg(test)]
mod tests {
    use wasm_encoder::{
        CodeSection, ConstExpr, ElementSection, Elements, ExportKind, ExportSection, Function,
        FunctionSection,
    };

    use super::*;

    /// A module whose functions have these types and first locals, and each call `called`.
    fn module(locals: [u32; 3], called: u32) -> Vec<u8> {
        let (mut functions, mut code) = (FunctionSection::new(), CodeSection::new());
        for local in locals {
            let mut function = Function::new([]);
            let mut body = function.instructions();
            for _ in 0..9 {
                body.local_get(local);
            }
            body.call(called).end();
            functions.function(local);
            code.function(&function);
        }
        let (mut exports, mut elements) = (ExportSection::new(), ElementSection::new());
        exports
            .export("odd", ExportKind::Func, called)
            .export("memory", ExportKind::Memory, 1);
        elements.active(
            None,
            &ConstExpr::i32_const(1),
            Elements::Functions([called][..].into()),
        );
        let mut module = Module::new();
        module
            .section(&functions)
            .section(&exports)
            .section(&elements)
            .section(&code);
        module.finish()
    }

    #[test]
    fn twins_come_together_and_every_reference_follows_the_one_that_moved() {
        assert_eq!(
            for_gzip(&module([5, 7, 5], 1)).unwrap(),
            module([5, 5, 7], 2)
        );
    }
}
