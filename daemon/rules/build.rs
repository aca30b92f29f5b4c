fn main() {
    // `include_dir!` does not notice a file that is added to the recipes.
    println!("cargo::rerun-if-changed=recipes");
}
