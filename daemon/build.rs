fn main() {
    // `include_dir!` does not notice a file that is added to the module.
    println!("cargo::rerun-if-changed=../foundry-module");
}
