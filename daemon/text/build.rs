fn main() {
    // `include_dir!` does not notice a file that is added to the languages.
    println!("cargo::rerun-if-changed=languages");
}
