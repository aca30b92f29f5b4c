//! The real daemon, on a data folder of its own.

use crate::process::{self, Process};
use std::path::{Path, PathBuf};
use std::process::Command;

const PROGRAM: &str = env!("CARGO_BIN_EXE_heatsink");

pub struct Daemon {
    pub process: Process,
    folder: tempfile::TempDir,
}

fn serve(folder: &Path) -> Process {
    let arguments = ["--no-install", "--port", "0", "--data"];
    Process::start(Command::new(PROGRAM).args(arguments).arg(folder))
}

impl Daemon {
    pub fn start() -> Self {
        let folder = process::folder();
        let process = serve(folder.path());
        Self { process, folder }
    }

    pub fn start_again(&mut self) {
        self.process.kill();
        self.process = serve(self.folder.path());
    }

    pub fn rules_file(&self) -> PathBuf {
        self.folder.path().join("house-rules.toml")
    }

    /// Runs a command of the command line, and returns what it prints.
    pub fn run(&self, arguments: &[&str]) -> String {
        let mut command = Command::new(PROGRAM);
        let command = command.args(arguments).arg("--data");
        let output = command.arg(self.folder.path()).output();
        let output = output.expect("the daemon is built");
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).expect("it prints text")
    }

    pub fn pairing_code(&self) -> String {
        let printed = self.run(&["pair"]);
        let code = printed.split_whitespace().nth(2);
        code.expect("it prints a code").to_owned()
    }
}
