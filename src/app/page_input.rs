#[derive(Default)]
pub struct PageInput;
