//! Pipes standard input through the corpus.

mod generated;
mod primitive;

use std::io::{self, Read, Write};

fn main() -> io::Result<()> {
    let mut input = Vec::new();
    io::stdin().read_to_end(&mut input)?;
    let mut output = vec![0; input.len() * generated::CORPUS_EXPANSION];
    generated::corpus_run(&mut output, &input);
    io::stdout().write_all(&output)
}
