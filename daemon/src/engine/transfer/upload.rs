//! The parts of an export that a client has sent so far. They are kept on disk, in a file that has no name.

use std::fs::File;
use std::io::{self, Seek, SeekFrom, Write};
use std::path::Path;

pub struct Upload {
    file: File,
    /// Where each part ends.
    ends: Vec<u64>,
}

impl Upload {
    pub fn new(folder: &Path) -> io::Result<Self> {
        Ok(Self {
            file: tempfile::tempfile_in(folder)?,
            ends: Vec::new(),
        })
    }

    /// How many it holds.
    pub fn parts(&self) -> usize {
        self.ends.len()
    }

    /// A part that is sent again replaces itself, and those after it.
    pub fn put(&mut self, part: usize, text: &str) -> io::Result<()> {
        self.ends.truncate(part);
        let start = self.ends.last().copied().unwrap_or(0);
        self.file.set_len(start)?;
        self.file.seek(SeekFrom::Start(start))?;
        self.file.write_all(text.as_bytes())?;
        self.ends.push(start + text.len() as u64);
        Ok(())
    }

    pub fn into_file(mut self) -> io::Result<File> {
        self.file.rewind()?;
        Ok(self.file)
    }
}
