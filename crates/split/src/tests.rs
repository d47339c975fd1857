use super::*;

const END: u8 = 0x0b;
const NO_LOCALS: u8 = 0;

/// Returns a module with these functions, between two other sections.
fn module(bodies: &[&[u8]]) -> Vec<u8> {
    let mut code = Vec::new();
    put_number(&mut code, bodies.len());
    for body in bodies {
        put_sized(&mut code, body);
    }
    let mut module = b"\0asm\x01\0\0\0".to_vec();
    for (id, section) in [(1, &[CODE_SECTION][..]), (CODE_SECTION, &code), (11, b"data")] {
        module.push(id);
        put_sized(&mut module, section);
    }
    module
}

#[test]
fn an_operand_that_looks_like_an_end_does_not_end_its_function() {
    let instructions: [&[u8]; 12] = [
        &[0x02, END, END],
        &[0x0c, END],
        &[0x0e, 2, END, END, END],
        &[0x10, 0x80, END],
        &[0x11, END, END],
        &[0x21, END],
        &[0x28, END, END],
        &[0x41, 0xff, END],
        &[0x42, 0x80, 0x80, 0x80, 0x80, 0x80, 0x80, 0x80, 0x80, 0x80, 0x7f],
        &[0x43, END, END, END, END],
        &[0xfc, 10, END, END],
        &[0xfc, 11, END],
    ];
    for instruction in instructions {
        let long = [&[1, END, 0x7f], &instruction.repeat(100)[..], &[END]].concat();
        let module = module(&[&long, &[NO_LOCALS, END]]);
        assert_eq!(split(&module).and_then(|parts| join(&parts)), Some(module), "{instruction:x?}");
    }
}

#[test]
fn functions_that_differ_only_in_their_locals_have_the_same_instructions() {
    let copy = |from, to| [NO_LOCALS, 0x20, from, 0x21, to, END];
    let parts = split(&module(&[&copy(1, 2), &copy(3, 4)])).unwrap();
    assert!(parts.windows(6).any(|it| it == [0x20, 0x21, END, 0x20, 0x21, END]));
}

#[test]
fn a_module_that_would_not_be_restored_is_refused() {
    let unknown_with_operand = [NO_LOCALS, 0x25, END, END];
    assert_eq!(split(&module(&[&unknown_with_operand])), None);
}

#[test]
fn streams_that_are_cut_short_are_refused() {
    let parts = split(&module(&[&[NO_LOCALS, 0x43, 1, 2, 3, 4, END]])).unwrap();
    let data_section = b"\x0b\x04data".len();
    for length in 0..parts.len() - data_section {
        assert_eq!(join(&parts[..length]), None);
    }
}
