fn main() -> std::process::ExitCode {
    heatsink::cli::main()
}
